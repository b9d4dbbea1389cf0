// The general fill for counter-based engines. A warp writes a tile of words to shared memory and
// reads it back a value to a lane, so stores coalesce at any position, alignment and word budget.
#pragma once

#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

struct staged_shape {
  static constexpr int warps = 4;
  static constexpr int tile_words = 512;

  /// Values in a tile whose first word may lie anywhere in a block. Whole 32-byte sectors, where
  /// there is room, keep neighbouring tiles from sharing one.
  static constexpr u32 unaligned_tile_values(int block_words, int value_words) {
    const u32 most = (tile_words - (block_words - 1)) / value_words;
    return most >= 32 ? most / 8 * 8 : most;
  }
};

template <class Engine, class Distribution>
__global__ void __launch_bounds__(32 * staged_shape::warps)
    staged_fill(const cuda_source<Engine> source, const Distribution law,
                typename Distribution::result_type* out, const region area, u32 tile_values,
                u64 tiles_per_row) {
  constexpr u32 block_words = Engine::block_words;
  constexpr u32 value_words = words_per_value<Distribution>;
  constexpr u32 tile_words = staged_shape::tile_words;
  __shared__ uint4 tiles[staged_shape::warps][tile_words / 4];

  const u32 lane = threadIdx.x % 32;
  const u64 tile_index = u64{blockIdx.x} * staged_shape::warps + threadIdx.x / 32;
  const u64 row = area.rows == 1 ? 0 : tile_index / tiles_per_row;
  const u64 column = (tile_index - row * tiles_per_row) * tile_values;
  if (row >= area.rows || column >= area.columns) return;
  const u32 count = low_word(area.columns - column < tile_values ? area.columns - column : tile_values);

  const generator<Engine> rng = source.on_device ? source.on_device->rng : source.by_value;
  if (!area.fits_after(rng.position())) return;
  const u64 start = rng.position() + area.first_word + row * area.row_words + column * value_words;
  const u32 skipped = low_word(start) % block_words;

  uint4* tile = tiles[threadIdx.x / 32];
  GRIDRAND_UNROLL
  for (u32 first = 0; first < tile_words / block_words; first += 32) {
    if (first * block_words >= skipped + count * value_words) break;
    const auto block = block_at<Engine>(rng.key(), rng.sequence(), start / block_words + first + lane);
    GRIDRAND_UNROLL
    for (u32 i = 0; i < block_words; i += 4) {
      tile[((first + lane) * block_words + i) / 4] = {block[i], block[i + 1], block[i + 2], block[i + 3]};
    }
  }
  __syncwarp();

  const u32* words = reinterpret_cast<const u32*>(tile) + skipped + lane * value_words;
  auto* values = out + row * area.pitch + column + lane;
  constexpr u32 batch = value_words == 1 ? 4 : value_words == 2 ? 2 : 1;
  u32 done = 0;
  GRIDRAND_ROLLED
  for (; done + 32 * batch <= count; done += 32 * batch) {
    GRIDRAND_UNROLL
    for (u32 i = 0; i < 32 * batch; i += 32) {
      word_reader reader{words + (done + i) * value_words};
      (values + done)[i] = draw_from(reader, law);
    }
  }
  GRIDRAND_ROLLED
  for (; done + lane < count; done += 32) {
    word_reader reader{words + done * value_words};
    values[done] = draw_from(reader, law);
  }
}

}  // namespace gridrand::detail
