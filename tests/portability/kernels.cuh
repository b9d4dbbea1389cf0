// Kernels of one thread, for nvcc and for NVRTC. Each writes two numbers.
#pragma once

#include "traps.hpp"

namespace gridrand::known {

template <class Engine, class Distribution>
__global__ void digest_kernel(const answer known, array<u64, 2>* out) {
  *out = digests_of_draws<Engine, Distribution>(known);
}

template <class Real>
__global__ void trap_kernel(Real one, array<u64, 2>* out) {
  *out = {{sprung_traps(one), 0}};
}

}  // namespace gridrand::known
