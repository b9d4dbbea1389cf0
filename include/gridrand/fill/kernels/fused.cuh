// The fastest fill: each thread turns a Philox block into one aligned store, all in registers.
#pragma once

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
  static constexpr int threads = 256;
};

template <class T, int N>
struct alignas(sizeof(T) * N) aligned_values {
  T items[N];
};

/// Needs a position at the start of a block, `out` aligned to store_bytes, and blocks that share
/// the high word of their index, which lets a warp share two more of the twenty multiplies.
template <int BlocksPerThread, class Distribution>
__global__ void __launch_bounds__(fused_shape<Distribution>::threads)
    fused_fill(seed key, u64 sequence, u64 first_block, const Distribution law,
               typename Distribution::result_type* out, u64 count) {
  using shape = fused_shape<Distribution>;
  constexpr int width = shape::values_per_block;
  constexpr u32 tile_blocks = shape::threads * BlocksPerThread;
  using store = aligned_values<typename shape::value, width>;

  const u64 tile_start = u64{blockIdx.x} * tile_blocks;
  const u32 tile_values = low_word(lesser<u64>(count - tile_start * width, tile_blocks * width));
  store* tile = reinterpret_cast<store*>(out) + tile_start;

  store values[BlocksPerThread];
  static_assert(BlocksPerThread * width <= 32);
  u32 rejected = 0;  // a bit for each value
  GRIDRAND_UNROLL
  for (int j = 0; j < BlocksPerThread; ++j) {
    const u32 slot = j * shape::threads + threadIdx.x;
    const auto block = philox::block(key, sequence, low_word(first_block + tile_start) + slot,
                                     high_word(first_block));
    GRIDRAND_UNROLL
    for (int i = 0; i < width; ++i) {
      const auto tried =
          try_once(law, input_at<Distribution>(block.items + i * words_per_value<Distribution>));
      values[j].items[i] = tried.value;
      if (!tried.accepted) rejected |= 1U << (j * width + i);
    }
  }
  if (tile_values == tile_blocks * width) {
    GRIDRAND_UNROLL
    for (int j = 0; j < BlocksPerThread; ++j) tile[j * shape::threads + threadIdx.x] = values[j];
  } else {
    GRIDRAND_UNROLL
    for (int j = 0; j < BlocksPerThread; ++j) {
      const u32 slot = j * shape::threads + threadIdx.x;
      GRIDRAND_UNROLL
      for (int i = 0; i < width; ++i) {
        if (slot * width + i < tile_values)
          out[(tile_start + slot) * width + i] = values[j].items[i];
      }
    }
  }
  if constexpr (has_attempt<Distribution>) {
    for (; rejected != 0; rejected &= rejected - 1) {
      const int which = __ffs(static_cast<int>(rejected)) - 1;
      const u64 index =
          (tile_start + which / width * shape::threads + threadIdx.x) * width + which % width;
      const generator<> first{key, gridrand::sequence{sequence},
                              position{first_block * philox::block_words}};
      if (index < count) out[index] = at(first, index, law);
    }
  }
}

}  // namespace gridrand::detail
