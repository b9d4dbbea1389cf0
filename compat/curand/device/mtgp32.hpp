// MTGP32-11213: Saito and Matsumoto, "Variants of Mersenne twister suitable for graphic
// processors" (2013). Up to 256 steps can be taken at once, so a block's threads share one state.
#pragma once

#include <gridrand/core/types.hpp>

#include "states.hpp"

namespace gridrand::compat {

/// One parameter set, on a ring of 1,024 words. The step at place i reads the 351 words from there
/// on, and writes the one after them.
struct mtgp32 {
  static constexpr u32 ring_words = sizeof(curandStateMtgp32::s) / sizeof(u32);
  static constexpr u32 degree = 351;
  static constexpr u32 most_at_once = 256;

  u32 middle;
  u32 left_shift;
  u32 right_shift;
  u32 mask;
  const u32* twists;  // 16 of them

  GRIDRAND_FN void step(u32* ring, u32 i) const {
    u32 sum = (ring[i % ring_words] & mask) ^ ring[(i + 1) % ring_words];
    sum ^= sum << left_shift;
    sum ^= ring[(i + middle) % ring_words] >> right_shift;
    ring[(i + degree) % ring_words] = sum ^ twists[sum % 16];
  }

  /// The output of the step at place i. With a shift of 9, a table can make it a float from 1 to 2.
  [[nodiscard]] GRIDRAND_FN u32 output(const u32* ring, u32 i, const u32* tempers,
                                       int shift = 0) const {
    u32 fold = ring[(i + middle - 1) % ring_words];
    fold ^= fold >> 16;
    fold ^= fold >> 8;
    return ring[(i + degree) % ring_words] >> shift ^ tempers[fold % 16];
  }
};

/// Every thread of the block must come here. The state moves on by `count` steps, of which the
/// caller takes step `index`.
template <bool AsFloat>
GRIDRAND_FN u32 step_together(curandStateMtgp32& state, u32 index, u32 count) {
  const mtgp32_kernel_params& all = *state.k;
  const int set = state.pIdx;
  const u32 first = state.offset;
  const mtgp32 engine{all.pos_tbl[set], all.sh1_tbl[set], all.sh2_tbl[set], all.mask[0],
                      all.param_tbl[set]};
  engine.step(state.s, first + index);
  const u32 word = AsFloat ? engine.output(state.s, first + index, all.single_temper_tbl[set], 9)
                           : engine.output(state.s, first + index, all.temper_tbl[set]);
#if defined(__CUDA_ARCH__)
  __syncthreads();
#endif
  if (index == 0) state.offset = static_cast<int>((first + count) % mtgp32::ring_words);
#if defined(__CUDA_ARCH__)
  __syncthreads();
#endif
  return word;
}

/// A step for each thread of the block. On the host, the caller is the only one.
template <bool AsFloat>
GRIDRAND_FN u32 step_block(curandStateMtgp32& state) {
#if defined(__CUDA_ARCH__)
  return step_together<AsFloat>(state,
                                (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x,
                                blockDim.x * blockDim.y * blockDim.z);
#else
  return step_together<AsFloat>(state, 0, 1);
#endif
}

GRIDRAND_FN u32 next_word(curandStateMtgp32& state) {
  return step_block<false>(state);
}

}  // namespace gridrand::compat
