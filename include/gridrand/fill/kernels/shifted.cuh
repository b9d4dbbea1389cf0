// The Philox fill whose blocks and aligned stores may be out of step: at any position and address,
// in rows, or from a device_generator. A lane takes the words it lacks from the next lane's block.
#pragma once

#include <cstdint>

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/kernels/fused.cuh>
#include <gridrand/fill/kernels/warp.cuh>

namespace gridrand::detail {

/// Each warp takes one span of a row. Spans lie on a grid of addresses, so a row's first one may
/// start before it.
template <int BlocksPerLane, class Distribution>
struct shifted_shape : fused_shape<Distribution> {
  static constexpr int warps = 4;
  // The last block has no next one. Giving up two stores keeps spans on whole 32-byte sectors.
  static constexpr u32 grid_stores = 2;
  static constexpr u32 span_stores = 32 * BlocksPerLane - grid_stores;
  static constexpr u32 span_values = span_stores * shifted_shape::values_per_block;
  static constexpr u32 grid_values = grid_stores * shifted_shape::values_per_block;

  static u64 thread_blocks_per_row(u64 columns) {
    return divide_up(columns + grid_values - 1, warps * span_values);
  }
};

/// Drops the first Shift words of a warp's blocks, of which block j of a lane is number 32 j +
/// lane.
template <int Shift, int N>
__device__ __forceinline__ void drop_words(array<u32, 4> (&blocks)[N]) {
  const u32 lane = threadIdx.x % 32;
  GRIDRAND_UNROLL
  for (int j = 0; j < N; ++j) {
    const array<u32, 4> own = blocks[j];
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) {
      const int from = (i + Shift) % 4;
      const u32 offered = lane == 0 ? blocks[lesser(j + 1, N - 1)][from] : own[from];
      blocks[j][i] = i + Shift < 4 ? own[from] : __shfl_sync(~0U, offered, lane + 1);
    }
  }
}

/// Needs `out` aligned to the size of a value.
template <int BlocksPerLane, class Distribution>
__global__ void __launch_bounds__(32 * shifted_shape<BlocksPerLane, Distribution>::warps)
    shifted_fill(const cuda_source<philox> source, const Distribution law,
                 typename Distribution::result_type* out, const region area,
                 u32 thread_blocks_per_row) {
  using shape = shifted_shape<BlocksPerLane, Distribution>;
  constexpr u32 width = shape::values_per_block;
  constexpr u32 value_words = words_per_value<Distribution>;

  const generator<> rng = source.on_device ? source.on_device->rng : source.by_value;
  const u32 row = area.rows == 1 ? 0 : blockIdx.x / thread_blocks_per_row;
  const u64 span = u64{blockIdx.x - row * thread_blocks_per_row} * shape::warps + warp_in_block();
  out += row * area.pitch;
  const u32 lead = reinterpret_cast<std::uintptr_t>(out) / sizeof *out % shape::grid_values;
  if (span * shape::span_values >= lead + area.columns || !area.fits_after(rng.position())) return;

  // Values `begin` to `end` of the span are in the row. What comes before may wrap round.
  const u64 column = span * shape::span_values - lead;
  const u32 begin = span == 0 ? lead : 0;
  const u32 end = low_word(lesser<u64>(area.columns - column, shape::span_values));
  const u64 start = rng.position() + area.first_word + row * area.row_words + column * value_words;
  const u32 high = high_word((start + begin * value_words) / 4);
  out += static_cast<i64>(column);

  const u32 lane = threadIdx.x % 32;
  array<u32, 4> blocks[BlocksPerLane];
  GRIDRAND_UNROLL
  for (int j = 0; j < BlocksPerLane; ++j) {
    blocks[j] =
        philox::block(rng.seed(), rng.sequence(), low_word(start / 4) + 32 * j + lane, high);
  }
  if (start % 4 == 1) {
    drop_words<1>(blocks);
  } else if (start % 4 == 2) {
    drop_words<2>(blocks);
  } else if (start % 4 == 3) {
    drop_words<3>(blocks);
  }

  block_values<Distribution> values[BlocksPerLane];
  u32 unfinished = map_blocks(law, blocks, values);
  if (begin == 0 && end == shape::span_values) {
    GRIDRAND_UNROLL
    for (int j = 0; j < BlocksPerLane; ++j) {
      if (32 * j + lane < shape::span_stores) {
        reinterpret_cast<block_values<Distribution>*>(out)[32 * j + lane] = values[j];
      }
    }
  } else {
    store_some(values, out, lane, 32, begin, end);
  }

  // Once in 2^34 words, a span's blocks differ in the high word of their index.
  if (high != high_word((start + end * value_words - 1) / 4)) {
    unfinished = ~0U >> (32 - BlocksPerLane * width);
  }
  for (; unfinished != 0; unfinished &= unfinished - 1) {
    const u32 which = __ffs(static_cast<int>(unfinished)) - 1;
    const u32 index = (which / width * 32 + lane) * width + which % width;
    if (index < begin || index >= end) continue;
    const generator<> here{rng.seed(), sequence{rng.sequence()},
                           position{start + index * value_words}};
    out[index] = at(here, 0, law);
  }
}

}  // namespace gridrand::detail
