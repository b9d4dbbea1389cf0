// MT19937 on a GPU. A block keeps 16 lanes in shared memory for a whole call. It also keeps its own
// copy of the place in the round, so a graph's replays go on from one another.
#include <gridrand/fill/kernels/start.cuh>

#include "mt19937_jumps.hpp"
#include "twisters.hpp"

namespace gridrand::compat {
namespace {

using order = mt19937_order;
constexpr u32 degree = mt19937::degree;
constexpr u32 block_lanes = 16;
constexpr u32 block_threads = block_lanes * order::run;  // one for each column of a round
constexpr u32 blocks = order::lanes / block_lanes;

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

struct alignas(16) quad : array<u32, 4> {};
constexpr u32 state_quads = degree / 4;

/// Block b starts lane b + gridDim.x from lane b: as the sum of its states at each power that the
/// polynomial has. A thread sums four words, so that each one it reads serves four powers.
__global__ void __launch_bounds__(state_quads)
    jump_mt19937(mt19937_lanes* lanes, const quad* polynomial) {
  constexpr u32 stride = 128;  // the powers in a quad of the polynomial
  __shared__ quad window[state_quads + stride / 4];
  const auto word = [&](u32 i) -> u32& { return window[i / 4][i % 4]; };
  const u32 own = threadIdx.x;
  for (u32 s = own; s < degree; s += state_quads) {
    word(order::word_in_slot(s)) = lanes->slot(blockIdx.x, s);
  }
  quad sum{};
  for (u32 part = 0; part < state_quads; ++part) {
    const quad powers = polynomial[part];
    __syncthreads();
    if (own < stride) {
      word(degree + own) = mt19937::after(word(own), word(own + 1), word(own + mt19937::middle));
    }
    __syncthreads();
    quad near = window[own];
    GRIDRAND_UNROLL
    for (u32 power = 0; power < stride; power += 4) {
      const quad far = window[own + power / 4 + 1];
      GRIDRAND_UNROLL
      for (u32 shift = 0; shift < 4; ++shift) {
        if ((powers[power / 32] >> (power % 32 + shift) & 1) == 0) continue;
        GRIDRAND_UNROLL
        for (u32 i = shift; i < shift + 4; ++i) sum[i - shift] ^= (i < 4 ? near : far)[i % 4];
      }
      near = far;
    }
    __syncthreads();
    window[own] = near;
  }
  window[own] = sum;
  __syncthreads();
  for (u32 s = own; s < degree; s += state_quads) {
    lanes->slot(gridDim.x + blockIdx.x, s) = word(order::word_in_slot(s));
  }
}

struct group_place {
  u32 first;
  u32 between;  // 397 words on. No group straddles the place where this wraps
  bool follows_a_gap;
};

constexpr auto places_of_groups() {
  array<group_place, order::groups> places{};
  for (u32 group = 0, made = 0; group < order::groups; ++group) {
    const u32 first = order::first_of_group(group);
    places.items[group] = {first, (first + mt19937::middle) % degree, made < first};
    made = first + order::group_rows * order::run;
  }
  return places;
}

__constant__ const array<group_place, order::groups> group_places = places_of_groups();

/// A thread's column of its lane's state. The eight threads of a lane are in one warp.
class lane_column {
 public:
  // Room for a copy of word 0 after word 623. With it, a warp's threads are seven banks apart.
  static constexpr u32 lane_words = 632;

  __device__ explicit lane_column(u32* shared)
      : state_{shared + threadIdx.x / order::run * lane_words} {}

  /// Calls visit(row, word).
  template <class Visit>
  __device__ void each_word(const Visit& visit) {
    visit(0, state_[order::word_in_slot(column_)]);
    GRIDRAND_UNROLL
    for (u32 row = 1; row < order::rows; ++row) {
      visit(row, state_[order::word_in_slot(row * order::run) + column_ * height]);
    }
  }

  /// Makes the next 624 words, and calls visit(row, word) on the column's first `rows`.
  template <class Visit>
  __device__ void twist(u32 rows, const Visit& visit) {
    GRIDRAND_ROLLED
    for (u32 group = 0; group < order::groups; ++group) {
      const group_place at = group_places[group];
      // The lane's threads must meet here. If all of the block's do, its stores leave together, and
      // memory takes them faster.
      __syncthreads();
      if (at.follows_a_gap && column_ == 0) {
        u32* const alone = state_ + at.first - 1;
        *alone = mt19937::after(alone[0], alone[1], state_[at.between - 1]);
        if (group == 0) state_[degree] = *alone;
      }

      u32* const old = state_ + column_ * height + at.first;
      const u32* const others = state_ + column_ * height + at.between;
      u32 words[height];
      GRIDRAND_UNROLL
      for (u32 i = 0; i < height; ++i) words[i] = mt19937::after(old[i], old[i + 1], others[i]);
      __syncwarp();
      GRIDRAND_UNROLL
      for (u32 i = 0; i < height; ++i) old[i] = words[i];

      const u32 top = 1 + group * height;
      if (GRIDRAND_USUALLY(top + height <= rows)) {
        GRIDRAND_UNROLL
        for (u32 i = 0; i < height; ++i) visit(u64{top} + i, words[i]);
      } else {
        GRIDRAND_ROLLED
        for (u32 row = top; row < rows; ++row) visit(row, old[row - top]);
      }
    }
    if (rows > 0) visit(0, state_[order::word_in_slot(column_)]);
  }

 private:
  static constexpr u32 height = order::group_rows;

  u32* state_;
  u32 column_ = threadIdx.x % order::run;
};

template <class Item>
__global__ void __launch_bounds__(block_threads)
    run_mt19937(mt19937_lanes* __restrict__ lanes, const Item item,
                value_of<Item>* __restrict__ out, u64 count) {
  const auto value = [&](u32 word) { return mt19937_value(item, mt19937::output(word)); };
  const u32 column = blockIdx.x * block_threads + threadIdx.x;
  const u32 given = lanes->given[blockIdx.x];
  const u32 end = low_word(detail::lesser<u64>(given + count, +order::round_words));
#pragma unroll 4
  for (u32 at = given + (column - given) % order::row_words; at < end; at += order::row_words) {
    out[at - given] = value(lanes->round[at]);
  }

  u64 made = order::round_words - given;
  if (made < count) {
    __shared__ u32 shared[block_lanes * lane_column::lane_words];
    lane_column own{shared};
    u32* const kept = lanes->round + column;
    own.each_word([&](u32 row, u32& word) { word = kept[row * order::row_words]; });
    for (; made < count; made += order::round_words) {
      const u32 wanted = low_word(detail::lesser<u64>(count - made, +order::round_words));
      const u32 rows = (wanted + order::row_words - 1 - column) / order::row_words;
      auto* const top = out + made + column;
      own.twist(rows, [&](u64 row, u32 word) { top[row * order::row_words] = value(word); });
    }
    own.each_word([&](u32 row, u32 word) { kept[row * order::row_words] = word; });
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
      detail::start(jump_mt19937, place, u64{1} << bit, state_quads, lanes(),
                    static_cast<const quad*>(jumps_.get()) + bit * state_quads);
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
