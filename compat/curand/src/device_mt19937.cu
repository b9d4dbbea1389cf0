// MT19937 on a GPU. A block keeps 16 lanes in shared memory for a whole call. It also keeps its own
// copy of the place in the round, so a graph's replays go on from one another.
#include <cstdint>

#include <gridrand/core/warp.hpp>
#include <gridrand/fill/kernels/start.cuh>

#include "mt19937_jumps.hpp"
#include "twisters.hpp"

namespace gridrand::compat {
namespace {

using detail::warp_size;
using order = mt19937_order;
constexpr u32 degree = mt19937::degree;
constexpr u32 block_lanes = 16;  // a warp for each
constexpr u32 block_columns = block_lanes * order::run;
constexpr u32 block_threads = block_lanes * warp_size;
constexpr u32 blocks = order::lanes / block_lanes;

// How many blocks fit a multiprocessor. Only these have room for 2,048 threads.
#if __CUDA_ARCH__ == 700 || __CUDA_ARCH__ == 800 || __CUDA_ARCH__ == 900 || __CUDA_ARCH__ == 1000
constexpr int most_resident = 4;
#else
constexpr int most_resident = 2;
#endif

struct mt19937_lanes {
  // The lanes' states, laid out as a round, so that a short call only reads its words.
  u32 round[order::round_words];
  u32 given[blocks];

  /// Slot s of a lane is in row s / 8 and column s % 8.
  __device__ u32& slot(u32 lane, u32 s) {
    return round[s / order::run * order::row_words + lane * order::run + s % order::run];
  }
};

__global__ void seed_mt19937(mt19937_lanes* lanes, u32 seed) {
  __shared__ u32 words[degree];
  if (threadIdx.x == 0) mt19937::seed(words, seed);
  __syncthreads();
  lanes->slot(0, threadIdx.x) = words[order::word_in_slot(threadIdx.x)];
  if (threadIdx.x < blocks) lanes->given[threadIdx.x] = order::round_words;
}

/// Block b starts lane b + gridDim.x from lane b: as the sum of its states at each power that the
/// polynomial has. A thread sums one word.
__global__ void __launch_bounds__(degree)
    jump_mt19937(mt19937_lanes* lanes, const u32* polynomial) {
  // Whole words of the polynomial, and under the 227 steps that can go at once.
  constexpr u32 stride = 192;
  __shared__ u32 words[degree + stride];
  const u32 i = threadIdx.x;
  words[order::word_in_slot(i)] = lanes->slot(blockIdx.x, i);
  u32 sum = 0;
  for (const u32* end = polynomial + degree; polynomial != end; polynomial += stride / 32) {
    __syncthreads();
    if (i < stride) {
      words[degree + i] = mt19937::after(words[i], words[i + 1], words[i + mt19937::middle]);
    }
    __syncthreads();
    GRIDRAND_UNROLL
    for (u32 power = 0; power < stride; ++power) {
      if ((__ldg(polynomial + power / 32) >> power % 32 & 1) != 0) sum ^= words[i + power];
    }
    const u32 later = words[i + stride];
    __syncthreads();
    words[i] = later;
  }
  words[i] = sum;
  __syncthreads();
  lanes->slot(gridDim.x + blockIdx.x, i) = words[order::word_in_slot(i)];
}

/// A warp replaces a state by the next 624 words.
__device__ void twist(u32* words) {
  constexpr u32 parts = 7;  // of 32 words each: under the 227 steps that can go at once
  const u32 member = threadIdx.x % warp_size;
  GRIDRAND_UNROLL
  for (u32 first = 0; first < degree; first += warp_size * parts) {
    u32 made[parts];
    GRIDRAND_UNROLL
    for (u32 part = 0; part < parts; ++part) {
      const u32 i = first + warp_size * part + member;
      const u32 between = i + mt19937::middle;
      if (i >= degree) continue;
      made[part] = mt19937::after(words[i], words[i + 1 < degree ? i + 1 : 0],
                                  words[between < degree ? between : between - degree]);
    }
    __syncwarp();
    GRIDRAND_UNROLL
    for (u32 part = 0; part < parts; ++part) {
      const u32 i = first + warp_size * part + member;
      if (i < degree) words[i] = made[part];
    }
    __syncwarp();
  }
}

template <class T>
struct alignas(16) quad : array<T, 4> {};

/// A block's lanes in shared memory. A warp takes a row at a time, and a thread four of its words.
struct shared_lanes {
  u32 words[block_lanes * 640 + 32];
  quad<u32> places[degree / 4];  // of each slot's word

  /// The skew spreads a row over the banks.
  __device__ u32* state(u32 lane) { return words + lane * 640 + lane % 4 + lane / 4 * 8; }

  /// Calls visit(the four's place in the round, their state, their places in that).
  template <class Visit>
  __device__ void each_quad(const Visit& visit) {
    const u32 member = threadIdx.x % warp_size;
    u32* const own = state(member / 2);
    GRIDRAND_ROLLED
    for (u32 row = threadIdx.x / warp_size; row < order::rows; row += block_lanes) {
      const quad<u32> at = places[2 * row + member % 2];
      visit(row * order::row_words + blockIdx.x * block_columns + 4 * member, own, at);
    }
  }
};

/// Writes the first `wanted` values of the round that the states hold.
template <class Item, class Value>
__device__ void write_round(shared_lanes& lanes, const Item& item, Value* out, u32 wanted) {
  const u32 whole = reinterpret_cast<std::uintptr_t>(out) % 16 == 0 ? wanted / 4 * 4 : 0;
  lanes.each_quad([&](u32 first, const u32* own, const quad<u32>& at) {
    const auto value = [&](u32 place) { return mt19937_value(item, mt19937::output(own[place])); };
    if (first >= wanted) return;
    const quad<Value> made{{{value(at[0]), value(at[1]), value(at[2]), value(at[3])}}};
    if (first < whole) {
#if defined(__CUDA_ARCH__)
      // A plain store would be merged with the narrow ones below.
      const auto wide = detail::bit_cast<array<uint4, sizeof(Value) / 4>>(made);
      for (u32 i = 0; i < sizeof(Value) / 4; ++i)
        __stcs(reinterpret_cast<uint4*>(out + first) + i, wide[i]);
#endif
      return;
    }
    GRIDRAND_UNROLL
    for (u32 i = 0; i < 4; ++i) {
      if (first + i < wanted) out[first + i] = made[i];
    }
  });
}

template <class Item>
__global__ void __launch_bounds__(block_threads, Item::cost == 1 ? most_resident : 2)
    run_mt19937(mt19937_lanes* lanes, const Item item, value_of<Item>* out, u64 count) {
  constexpr u32 stride = block_threads / block_columns * order::row_words;
  const u32 given = lanes->given[blockIdx.x];
  const u32 end = low_word(detail::lesser<u64>(given + count, +order::round_words));
  const u32 first = (given / order::row_words + threadIdx.x / block_columns) * order::row_words +
                    blockIdx.x * block_columns + threadIdx.x % block_columns;
  for (u32 at = first; at < end; at += stride) {
    if (at >= given) out[at - given] = mt19937_value(item, mt19937::output(lanes->round[at]));
  }

  u64 made = order::round_words - given;
  if (made < count) {
    __shared__ shared_lanes shared;
    for (u32 s = threadIdx.x; s < degree; s += block_threads) {
      shared.places[s / 4][s % 4] = order::word_in_slot(s);
    }
    __syncthreads();
    auto* const kept = reinterpret_cast<quad<u32>*>(lanes->round);
    shared.each_quad([&](u32 in_round, u32* own, const quad<u32>& at) {
      const quad<u32> words = kept[in_round / 4];
      GRIDRAND_UNROLL
      for (int i = 0; i < 4; ++i) own[at[i]] = words[i];
    });
    for (; made < count; made += order::round_words) {
      __syncthreads();
      twist(shared.state(threadIdx.x / warp_size));
      __syncthreads();
      write_round(shared, item, out + made,
                  low_word(detail::lesser<u64>(count - made, +order::round_words)));
    }
    shared.each_quad([&](u32 in_round, const u32* own, const quad<u32>& at) {
      kept[in_round / 4] = {{{own[at[0]], own[at[1]], own[at[2]], own[at[3]]}}};
    });
  }
  __syncthreads();
  if (threadIdx.x == 0) lanes->given[blockIdx.x] = order::round_words - low_word(made - count);
}

class device_mt19937 {
 public:
  void start(const stream_settings& settings) {
    const on_cuda place{settings.queue};
    detail::start(seed_mt19937, place, 1, degree, lanes(), low_word(settings.seed));
    for (u32 bit = 0; bit < order::lane_bits; ++bit) {
      detail::start(jump_mt19937, place, u64{1} << bit, degree, lanes(),
                    static_cast<const u32*>(jumps_.get()) + bit * degree);
    }
  }

  template <class Item>
  void run(const stream_settings& settings, const Item& item, value_of<Item>* out, u64 count) {
    detail::start(run_mt19937<Item>, on_cuda{settings.queue}, blocks, block_threads, lanes(), item,
                  out, count);
  }

 private:
  mt19937_lanes* lanes() { return static_cast<mt19937_lanes*>(lanes_.get()); }

  detail::device_memory lanes_ = detail::device_allocate(sizeof(mt19937_lanes));
  detail::device_memory jumps_ =
      detail::device_copy(detail::mt19937_jumps, sizeof detail::mt19937_jumps);
};

}  // namespace

std::unique_ptr<stream> make_device_mt19937() {
  return std::make_unique<twister_stream<device_mt19937>>();
}

}  // namespace gridrand::compat
