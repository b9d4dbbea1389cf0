// The fill for light laws on engines that go by block. A warp writes a tile of words to shared
// memory and reads it back a value to a lane, so stores coalesce at any position, alignment and
// word budget.
#pragma once

#include <gridrand/core/warp.hpp>
#include <gridrand/distributions/bits.hpp>
#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

/// How a fill is cut up. Each warp takes one span of a row, a tile at a time.
struct staged_shape {
  static constexpr int warps = 4;
  static constexpr u32 tile_words = 512;

  u32 tile_values;
  u32 span_values;
  u64 spans_per_row;

  /// `slack` is how many words before a row's first one its block may begin.
  staged_shape(const region& area, u32 value_words, u32 slack) {
    tile_values = (tile_words - slack) / value_words;
    // Whole 32-byte sectors, where there is room, keep neighbouring tiles from sharing one.
    if (tile_values >= 32) tile_values -= tile_values % 8;
    // Several tiles a warp share its set-up, once there are enough to occupy a large GPU.
    span_values = tile_values * (area.rows * area.columns / tile_values < (1 << 17) ? 1 : 8);
    spans_per_row = divide_up(area.columns, span_values);
  }
};

/// Writes the blocks from `first` on that hold the tile's first `count` words.
template <class Engine>
__device__ __forceinline__ void make_tile(const generator<Engine>& rng, u64 first, u32 count,
                                          uint4* tile) {
  constexpr u32 block_words = Engine::block_words;
  const u32 lane = lane_in_warp();
  GRIDRAND_UNROLL
  for (u32 done = 0; done < staged_shape::tile_words / block_words; done += warp_size) {
    if (done != 0 && done * block_words >= count) break;
    const auto block = block_at<Engine>(rng.key(), rng.sequence(), first + done + lane);
    GRIDRAND_UNROLL
    for (int i = 0; i < Engine::block_words; i += 4) {
      tile[((done + lane) * block_words + i) / 4] = {block[i], block[i + 1], block[i + 2],
                                                     block[i + 3]};
    }
  }
}

/// Makes `count` values, of which this lane's first has its words at `words` and goes to `out`.
template <class Distribution>
__device__ __forceinline__ void map_tile(const Distribution& law, const u32* words,
                                         typename Distribution::result_type* out, u32 count) {
  constexpr u32 value_words = words_per_value<Distribution>;
  if constexpr (is_same<Distribution, bits<u32>>) {
    // With no arithmetic to hide them, the loops below cost ChaCha20 a few percent.
    if (count == staged_shape::tile_words) {
      GRIDRAND_UNROLL
      for (u32 i = 0; i < staged_shape::tile_words; i += warp_size) out[i] = words[i];
      return;
    }
  }
  constexpr u32 batch = warp_size * (value_words <= 2 ? 4 / value_words : 1);
  GRIDRAND_ROLLED
  for (u32 batches = count / batch; batches > 0; --batches) {
    GRIDRAND_UNROLL
    for (u32 i = 0; i < batch; i += warp_size) {
      out[i] = try_once(law, input_at<Distribution>(words + i * value_words)).value;
    }
    words += batch * value_words;
    out += batch;
  }
  GRIDRAND_ROLLED
  for (u32 i = lane_in_warp(); i < count % batch; i += warp_size) {
    *out = try_once(law, input_at<Distribution>(words)).value;
    words += warp_size * value_words;
    out += warp_size;
  }
}

template <class Engine, class Distribution>
__global__ void __launch_bounds__(staged_shape::warps* warp_size)
    staged_fill(const cuda_source<Engine> source, const Distribution law,
                typename Distribution::result_type* out, const region area,
                const staged_shape shape) {
  constexpr u32 value_words = words_per_value<Distribution>;
  __shared__ uint4 tiles[staged_shape::warps][staged_shape::tile_words / 4];
  uint4* tile = tiles[threadIdx.x / warp_size];

  const u32 lane = lane_in_warp();
  const u64 span = u64{blockIdx.x} * staged_shape::warps + threadIdx.x / warp_size;
  const u64 row = area.rows == 1 ? 0 : span / shape.spans_per_row;
  const u64 column = (span - row * shape.spans_per_row) * shape.span_values;
  if (row >= area.rows || column >= area.columns) return;

  const generator<Engine> rng = source.current();
  if (!area.fits_after(rng.position())) return;
  u64 start = rng.position() + area.word_at(row, column, value_words);
  out += row * area.pitch + column + lane;

  u32 left = low_word(lesser<u64>(area.columns - column, shape.span_values));
  GRIDRAND_ROLLED
  while (left > 0) {
    const u32 count = lesser(left, shape.tile_values);
    const u32 skipped = low_word(start) % Engine::block_words;
    make_tile(rng, start / Engine::block_words, skipped + count * value_words, tile);
    __syncwarp();
    map_tile(law, reinterpret_cast<const u32*>(tile) + skipped + lane * value_words, out, count);
    __syncwarp();
    left -= count;
    out += count;
    start += count * value_words;
  }
}

}  // namespace gridrand::detail
