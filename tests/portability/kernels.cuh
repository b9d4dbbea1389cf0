// Kernels of one thread, for nvcc and for NVRTC. Each writes two numbers.
#pragma once

#include "traps.hpp"

namespace gridrand::known {

// NOLINTBEGIN(misc-definitions-in-headers): each program includes this once, and needs the names
extern "C" __global__ void digest_kernel(const question asked, array<u64, 2>* out) {
  *out = digests_of_draws(asked);
}

extern "C" __global__ void trap_kernel(int one, array<u64, 2>* out) {
  *out = sprung_traps_of_both_types(one);
}
// NOLINTEND(misc-definitions-in-headers)

}  // namespace gridrand::known
