// What code may ask of a GPU's warp. The sizes are for any compiler, and the functions for kernels.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

inline constexpr u32 warp_size = 32;
/// The mask that names every lane.
inline constexpr u32 whole_warp = ~u32{0};

/// A value for a loop to read. To save a register, nvcc would work it out again in every turn.
GRIDRAND_FN u32 worked_out_once(u32 value) {
#if defined(__CUDA_ARCH__)
  asm volatile("mov.b32 %0, %1;" : "=r"(value) : "r"(value));
#endif
  return value;
}

/// Whether it is so in any of the threads that `team` names, which must all ask. A host's thread is
/// a team of one.
GRIDRAND_FN bool any_in_team([[maybe_unused]] u32 team, bool is_so) {
#if defined(__CUDA_ARCH__)
  return __any_sync(team, is_so) != 0;
#else
  return is_so;
#endif
}

/// In how many it is so.
GRIDRAND_FN u32 count_in_team([[maybe_unused]] u32 team, bool is_so) {
#if defined(__CUDA_ARCH__)
  return __popc(__ballot_sync(team, is_so));
#else
  return is_so ? 1 : 0;
#endif
}

/// The clock of a GPU's multiprocessor, once the team has met. A host's stands still.
GRIDRAND_FN u32 cycles_of_team([[maybe_unused]] u32 team) {
  u32 cycles = 0;
#if defined(__CUDA_ARCH__)
  __syncwarp(team);
  asm volatile("mov.u32 %0, %%clock;" : "=r"(cycles));
#endif
  return cycles;
}

#if defined(__CUDACC__)

/// In a block of one dimension.
__device__ __forceinline__ u32 lane_in_warp() {
  return threadIdx.x % warp_size;
}

/// The shuffle tells the compiler that all which follows from this is the same in every lane.
__device__ __forceinline__ u32 warp_in_block() {
  return __shfl_sync(whole_warp, threadIdx.x / warp_size, 0);
}

/// How many of the lanes that `mask` names come before this one.
__device__ __forceinline__ u32 rank_among(u32 mask) {
  u32 lanes_before;
  asm("mov.u32 %0, %%lanemask_lt;" : "=r"(lanes_before));
  return static_cast<u32>(__popc(mask & lanes_before));
}

/// How many of them are this lane or come after it.
__device__ __forceinline__ u32 count_from_here(u32 mask) {
  u32 lanes_from_here;
  asm("mov.u32 %0, %%lanemask_ge;" : "=r"(lanes_from_here));
  return static_cast<u32>(__popc(mask & lanes_from_here));
}

/// The place of the lowest bit that is set, which must exist.
__device__ __forceinline__ u32 lowest_bit(u32 bits) {
  return static_cast<u32>(__ffs(static_cast<int>(bits)) - 1);
}

/// Left alone, ptxas works out an address in shared memory again at each use.
template <class T>
__device__ __forceinline__ T* held_in_a_register(T* shared) {
  const auto offset = static_cast<u32>(__cvta_generic_to_shared(shared));
  return static_cast<T*>(__cvta_shared_to_generic(__shfl_sync(whole_warp, offset, 0)));
}

#endif

}  // namespace gridrand::detail
