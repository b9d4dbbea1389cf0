// The Philox fill whose blocks and aligned stores may be out of step: at any position and address,
// in rows, or from a device_generator.
//
// A warp takes a span of a row, which starts on an aligned address. Its first word is then up to
// three words into a block, so each lane takes the words that it lacks from the next lane:
//
//   blocks of lanes 0, 1, 2   . a b c | d e f g | h i j k
//   their stores              a b c d | e f g h | i j k ...
#pragma once

#include <cstdint>

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/kernels/fused.cuh>

namespace gridrand::detail {

template <int BlocksPerLane, class Distribution>
struct shifted_shape : fused_shape<Distribution> {
  static constexpr int warps = 4;
  // The last block has no next one. Giving up two stores keeps spans on whole 32-byte sectors.
  static constexpr u32 grid_stores = 2;
  static constexpr u32 span_stores = warp_size * BlocksPerLane - grid_stores;
  static constexpr u32 span_values = span_stores * shifted_shape::values_per_block;
  /// Spans start at addresses that are multiples of this many values.
  static constexpr u32 grid_values = grid_stores * shifted_shape::values_per_block;

  static u64 thread_blocks_per_row(u64 columns) {
    return divide_up(columns + grid_values - 1, warps * span_values);
  }
};

/// A row's first span may start before the row, and its last may end after it. Only the values from
/// `begin` to `end` are in the row, so `start` and `out` may lie outside the fill.
template <class T>
struct shifted_span {
  u64 start;  // the position of value 0
  T* out;     // and its address
  u32 begin;
  u32 end;
};

/// Drops the first Shift words of a warp's blocks. Block j of a lane is number 32 j + lane, so the
/// block after the last lane's is the first lane's next one.
template <int Shift, int N>
__device__ __forceinline__ void drop_words(array<u32, 4> (&blocks)[N]) {
  const u32 lane = lane_in_warp();
  GRIDRAND_UNROLL
  for (int j = 0; j < N; ++j) {
    const array<u32, 4> own = blocks[j];
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) {
      const int from = (i + Shift) % 4;
      const u32 offered = lane == 0 ? blocks[lesser(j + 1, N - 1)][from] : own[from];
      blocks[j][i] = i + Shift < 4 ? own[from] : __shfl_sync(whole_warp, offered, lane + 1);
    }
  }
}

/// Makes the words from `start` on, four for each store. Every block's index gets the high word
/// `high`, which lets the warp share two multiplies.
template <int N>
__device__ __forceinline__ void make_shifted(const generator<>& rng, u64 start, u32 high,
                                             array<u32, 4> (&blocks)[N]) {
  GRIDRAND_UNROLL
  for (int j = 0; j < N; ++j) {
    const u32 low = low_word(start / 4) + warp_size * j + lane_in_warp();
    blocks[j] = philox::block(rng.seed(), rng.sequence(), low, high);
  }
  if (start % 4 == 1) {
    drop_words<1>(blocks);
  } else if (start % 4 == 2) {
    drop_words<2>(blocks);
  } else if (start % 4 == 3) {
    drop_words<3>(blocks);
  }
}

template <class Shape, class T, int Width, int N>
__device__ __forceinline__ void store_shifted(const aligned_values<T, Width> (&values)[N],
                                              const shifted_span<T>& span) {
  const u32 lane = lane_in_warp();
  if (span.begin == 0 && span.end == Shape::span_values) {
    GRIDRAND_UNROLL
    for (int j = 0; j < N; ++j) {
      if (warp_size * j + lane < Shape::span_stores) {
        reinterpret_cast<aligned_values<T, Width>*>(span.out)[warp_size * j + lane] = values[j];
      }
    }
  } else {
    store_some(values, span.out, lane, warp_size, span.begin, span.end);
  }
}

/// Draws afresh those of this lane's values that `chosen` has a bit for.
template <class Distribution, class T>
__device__ __forceinline__ void redraw(u32 chosen, const generator<>& rng, const Distribution& law,
                                       const shifted_span<T>& span) {
  constexpr u32 width = fused_shape<Distribution>::values_per_block;
  for (; chosen != 0; chosen &= chosen - 1) {
    const u32 which = lowest_bit(chosen);
    const u32 index = (which / width * warp_size + lane_in_warp()) * width + which % width;
    if (index < span.begin || index >= span.end) continue;
    generator<> here{rng.seed(), sequence{rng.sequence()},
                     position{span.start + index * words_per_value<Distribution>}};
    span.out[index] = here.draw(law);
  }
}

/// Needs `out` aligned to the size of a value.
template <int BlocksPerLane, class Distribution>
__global__ void __launch_bounds__(shifted_shape<BlocksPerLane, Distribution>::warps* warp_size)
    shifted_fill(const cuda_source<philox> source, GRIDRAND_UNCOPIED Distribution law,
                 typename Distribution::result_type* out, const region area,
                 u32 thread_blocks_per_row) {
  using shape = shifted_shape<BlocksPerLane, Distribution>;
  constexpr u32 value_words = words_per_value<Distribution>;

  const generator<> rng = source.current();
  const u32 row = area.rows == 1 ? 0 : blockIdx.x / thread_blocks_per_row;
  const u64 index = u64{blockIdx.x - row * thread_blocks_per_row} * shape::warps + warp_in_block();
  out += row * area.pitch;
  // How many values the row's first span has before the row.
  const u32 lead = reinterpret_cast<std::uintptr_t>(out) / sizeof *out % shape::grid_values;
  if (index * shape::span_values >= lead + area.columns || !area.fits_after(rng.position())) return;
  const u64 column = index * shape::span_values - lead;
  const shifted_span<typename Distribution::result_type> span{
      rng.position() + area.word_at(row, column, value_words), out + static_cast<i64>(column),
      index == 0 ? lead : 0, low_word(lesser<u64>(area.columns - column, shape::span_values))};

  const u32 high = high_word((span.start + span.begin * value_words) / 4);
  array<u32, 4> blocks[BlocksPerLane];
  make_shifted(rng, span.start, high, blocks);
  block_values<Distribution> values[BlocksPerLane];
  const u32 rejected = map_blocks(law, blocks, values);
  store_shifted<shape>(values, span);

  // Once in 2^34 words, the high word changes inside a span, and all its values are redone.
  const bool carried = high != high_word((span.start + span.end * value_words - 1) / 4);
  constexpr u32 every_value = ~u32{0} >> (32 - BlocksPerLane * shape::values_per_block);
  redraw(carried ? every_value : rejected, rng, law, span);
}

}  // namespace gridrand::detail
