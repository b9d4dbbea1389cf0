// The fill for light laws on engines that step. Each thread reaches its place once and draws a
// piece of a row. A warp's pieces lie far apart, so it turns each batch round in shared memory, and
// then stores 256 bytes of a piece at a time. Memory takes batches of 128 bytes a tenth slower.
#pragma once

#include <algorithm>
#include <cstdint>
#include <utility>

#include <gridrand/core/warp.hpp>
#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/kernels/shared_normal.cuh>

namespace gridrand::detail {

template <class T, int N, int Alignment>
struct alignas(Alignment) stored_values {
  T items[N];
};

/// A law whose value is those of one store: up to 16 bytes and 16 words of them, or else one.
template <class Distribution>
struct one_store {
  using value = typename Distribution::result_type;
  static_assert(sizeof(value) <= 128, "a value of a CUDA fill may have at most 128 bytes");
  static constexpr int value_words = words_per_value<Distribution>;
  static constexpr bool packs = 16 % sizeof(value) == 0;
  static constexpr int values =
      packs ? std::min<int>(16 / sizeof(value), in_16_words(value_words)) : 1;

  using input_type = words<values * value_words>;
  using result_type = stored_values<value, values, packs ? values * sizeof(value) : alignof(value)>;

  Distribution law;

  __device__ result_type operator()(const input_type& input) const {
    return map(input.items, std::make_integer_sequence<int, values>{});
  }

  // Not a loop, since a value need have no default constructor.
  template <int... Places>
  __device__ result_type map(const u32* own, std::integer_sequence<int, Places...> /*all*/) const {
    return {{try_once(law, input_at<Distribution>(own + Places * value_words)).value...}};
  }
};

/// The same for a law that seldom rejects.
template <class Distribution>
struct one_store_with_retries : one_store<Distribution> {
  using store = one_store<Distribution>;
  static constexpr bool resolves = true;

  template <class Retries>
  __device__ auto resolve(const typename store::input_type& input, const Retries& retries) const {
    typename store::result_type made;
    GRIDRAND_UNROLL
    for (int i = 0; i < store::values; ++i) {
      const int first = i * store::value_words;
      made.items[i] =
          evaluate(this->law, input_at<Distribution>(input.items + first), retries.after(first));
    }
    return made;
  }
};

/// How a fill is cut up. A row's first piece ends where the others can start on aligned addresses.
template <class Engine, class Distribution>
struct stepped_shape {
  using store = typename one_store<Distribution>::result_type;
  static constexpr int warps = 4;
  static constexpr u32 store_values = one_store<Distribution>::values;
  static constexpr u32 batch_stores = sizeof(store) <= 16 ? 16 : sizeof(store) <= 64 ? 4 : 1;
  static constexpr u32 batch_values = batch_stores * store_values;

  u64 piece_values = batch_values;
  u64 pieces_per_row;

  /// Pieces are long enough to pay for reaching them, and short enough to occupy a large GPU. They
  /// are powers of two: those start on runs, and their multiples are cheap jumps.
  explicit stepped_shape(const region& area) {
    const u64 total = area.rows * area.columns;
    u64 wanted = std::max<u64>(total >> 17, 128);
    if constexpr (by_run<Engine>) {
      wanted = std::min<u64>(total >> 15, Engine::run_words / words_per_value<Distribution>);
    }
    while (piece_values < wanted) piece_values *= 2;
    pieces_per_row = area.columns <= piece_values ? 1 : divide_up(area.columns, piece_values) + 1;
  }

  /// How many values the first piece has, in a row that starts at `start` and goes to `out`.
  [[nodiscard]] __device__ u64 first_piece([[maybe_unused]] u64 start, const void* out) const {
    if (pieces_per_row == 1) return piece_values;
    u32 ahead = 0;
    if constexpr (by_run<Engine>) {
      constexpr u32 value_words = words_per_value<Distribution>;
      ahead = ((0 - low_word(start)) % Engine::run_words + value_words - 1) / value_words;
    }
    const u64 place = reinterpret_cast<std::uintptr_t>(out) / sizeof(store::items[0]) + ahead;
    return (ahead + (0 - place) % batch_values) & (piece_values - 1);
  }
};

template <class T>
struct alignas(16) stepped_piece {
  T* out;
  u64 count;
};

/// Stores those of `made` that the piece has from value `first` on.
template <class T, class Store>
__device__ __forceinline__ void store_in_piece(const stepped_piece<T>& piece, u64 first,
                                               const Store& made) {
  constexpr int values = sizeof made / sizeof(T);
  T* out = piece.out + first;
  const bool aligned = reinterpret_cast<std::uintptr_t>(out) % alignof(Store) == 0;
  if (GRIDRAND_USUALLY(aligned && first + values <= piece.count)) {
    *reinterpret_cast<Store*>(out) = made;
  } else {
    GRIDRAND_ROLLED
    for (int i = 0; i < values && first + i < piece.count; ++i) out[i] = made.items[i];
  }
}

template <class Engine, class Distribution>
__global__ void __launch_bounds__(stepped_shape<Engine, Distribution>::warps* warp_size)
    stepped_fill(const cuda_source<Engine> source, GRIDRAND_UNCOPIED Distribution given,
                 typename Distribution::result_type* out, const region area,
                 const stepped_shape<Engine, Distribution> shape) {
  using shape_type = stepped_shape<Engine, Distribution>;
  using piece = stepped_piece<typename Distribution::result_type>;
  using store = typename shape_type::store;
  constexpr u32 stores = shape_type::batch_stores;
  constexpr u32 value_words = words_per_value<Distribution>;
  struct workspace {
    piece pieces[warp_size];
    store batches[warp_size][stores + 1];  // the extra column spreads a column over the banks
  };
  __shared__ __align__(alignof(workspace)) u8 memory[shape_type::warps][sizeof(workspace)];
  workspace& warp = *reinterpret_cast<workspace*>(memory[threadIdx.x / warp_size]);
  using placed = decltype(with_shared_tables(given));
  const conditional<needs_retries<placed>, one_store_with_retries<placed>, one_store<placed>> law{
      with_shared_tables(given)};

  generator<Engine> rng = source.current();
  if (!area.fits_after(rng.position())) return;

  const u32 lane = lane_in_warp();
  const u64 index = u64{blockIdx.x} * blockDim.x + threadIdx.x;
  const u64 row = index / shape.pieces_per_row;
  const u64 number = index - row * shape.pieces_per_row;
  piece mine{out, 0};
  if (row < area.rows) {
    out += row * area.pitch;
    const u64 first = shape.first_piece(rng.position() + area.word_at(row, 0, value_words), out);
    const u64 end = first + number * shape.piece_values;
    const u64 column = lesser(number == 0 ? 0 : end - shape.piece_values, area.columns);
    mine = {out + column, lesser(end, area.columns) - column};
    rng.discard(area.word_at(row, column, value_words));
  }
  warp.pieces[lane] = mine;

  for (u64 done = 0; __any_sync(whole_warp, done < mine.count); done += shape_type::batch_values) {
#pragma unroll 2
    for (u32 i = 0; i < stores; ++i) warp.batches[lane][i] = rng.draw(law);
    __syncwarp();
#pragma unroll 4
    for (u32 i = 0; i < stores; ++i) {
      const u32 owner = i * (warp_size / stores) + lane / stores;
      store_in_piece(piece{warp.pieces[owner]}, done + lane % stores * shape_type::store_values,
                     warp.batches[owner][lane % stores]);
    }
    __syncwarp();
  }
}

}  // namespace gridrand::detail
