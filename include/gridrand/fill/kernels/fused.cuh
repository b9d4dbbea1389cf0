// The fastest fill: each thread turns a Philox block into one aligned store, all in registers.
#pragma once

#include <gridrand/core/warp.hpp>
#include <gridrand/fill/slice.hpp>
#include <gridrand/generator.hpp>

namespace gridrand::detail {

template <class Distribution>
struct fused_shape {
  using value = typename Distribution::result_type;
  static constexpr int values_per_block = philox::block_words / words_per_value<Distribution>;
  static constexpr int store_bytes = values_per_block * sizeof(value);
  static constexpr bool possible = philox::block_words % words_per_value<Distribution> == 0 &&
                                   store_bytes <= 16 && (store_bytes & (store_bytes - 1)) == 0;
  static constexpr int threads = 128;
};

template <class T, int N>
struct alignas(sizeof(T) * N) aligned_values {
  T items[N];
};

template <class Distribution>
using block_values =
    aligned_values<typename Distribution::result_type, fused_shape<Distribution>::values_per_block>;

/// Gives each value its first attempt. Returns a bit for each one that was rejected.
template <class Distribution, int N>
__device__ __forceinline__ u32 map_blocks(const Distribution& law, const array<u32, 4> (&blocks)[N],
                                          block_values<Distribution> (&values)[N]) {
  constexpr int width = fused_shape<Distribution>::values_per_block;
  static_assert(N * width <= 32);
  u32 rejected = 0;
  GRIDRAND_UNROLL
  for (int j = 0; j < N; ++j) {
    GRIDRAND_UNROLL
    for (int i = 0; i < width; ++i) {
      const u32* words = blocks[j].items + i * words_per_value<Distribution>;
      const auto tried = try_once(law, input_at<Distribution>(words));
      values[j].items[i] = tried.value;
      if (!tried.accepted) rejected |= 1U << (j * width + i);
    }
  }
  return rejected;
}

/// Of the values of blocks `first`, `first + stride` and so on, stores those from `begin` to `end`.
template <class T, int Width, int N>
__device__ __forceinline__ void store_some(const aligned_values<T, Width> (&values)[N], T* out,
                                           u32 first, u32 stride, u32 begin, u32 end) {
  out += first * Width;
  GRIDRAND_UNROLL
  for (int j = 0; j < N; ++j) {
    GRIDRAND_UNROLL
    for (int i = 0; i < Width; ++i) {
      const u32 offset = j * stride * Width + i;
      if (first * Width + offset - begin < end - begin) out[offset] = values[j].items[i];
    }
  }
}

/// Needs a position at the start of a block, `out` aligned to store_bytes, and blocks that share
/// the high word of their index, which lets a warp share two more of the twenty multiplies.
template <int BlocksPerThread, class Distribution>
__global__ void __launch_bounds__(fused_shape<Distribution>::threads)
    fused_fill(seed key, u64 sequence, u64 first_block, GRIDRAND_UNCOPIED Distribution law,
               typename Distribution::result_type* out, u64 count) {
  using shape = fused_shape<Distribution>;
  constexpr int width = shape::values_per_block;
  constexpr u32 tile_blocks = shape::threads * BlocksPerThread;
  using store = block_values<Distribution>;

  const u64 tile_start = u64{blockIdx.x} * tile_blocks;
  const u32 tile_values = low_word(lesser<u64>(count - tile_start * width, tile_blocks * width));
  store* tile = reinterpret_cast<store*>(out) + tile_start;

  array<u32, 4> blocks[BlocksPerThread];
  GRIDRAND_UNROLL
  for (int j = 0; j < BlocksPerThread; ++j) {
    const u32 slot = j * shape::threads + threadIdx.x;
    blocks[j] = philox::block(key, sequence, low_word(first_block + tile_start) + slot,
                              high_word(first_block));
  }
  store values[BlocksPerThread];
  [[maybe_unused]] u32 rejected = map_blocks(law, blocks, values);
  if (tile_values == tile_blocks * width) {
    GRIDRAND_UNROLL
    for (int j = 0; j < BlocksPerThread; ++j) tile[j * shape::threads + threadIdx.x] = values[j];
  } else {
    store_some(values, out + tile_start * width, threadIdx.x, shape::threads, 0, tile_values);
  }
  if constexpr (has_attempt<Distribution>) {
    for (; rejected != 0; rejected &= rejected - 1) {
      const u32 which = lowest_bit(rejected);
      const u64 index =
          (tile_start + which / width * shape::threads + threadIdx.x) * width + which % width;
      const generator<> first{key, gridrand::sequence{sequence},
                              position{first_block * philox::block_words}};
      if (index < count) out[index] = at(first, index, law);
    }
  }
}

}  // namespace gridrand::detail
