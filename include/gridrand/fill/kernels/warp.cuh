#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

/// The shuffle tells the compiler that all which follows from this is the same in every lane.
__device__ __forceinline__ u32 warp_in_block() {
  return __shfl_sync(~0U, threadIdx.x / 32, 0);
}

/// Left alone, ptxas works out an address in shared memory again at each use.
template <class T>
__device__ __forceinline__ T* held_in_a_register(T* shared) {
  const auto offset = static_cast<u32>(__cvta_generic_to_shared(shared));
  return static_cast<T*>(__cvta_shared_to_generic(__shfl_sync(~0U, offset, 0)));
}

}  // namespace gridrand::detail
