// The part of curand_kernel.h that only MTGP32 has. Its own floats are from 1 to below 2.
#pragma once

#include "mtgp32.hpp"

QUALIFIERS unsigned curand_mtgp32_specific(curandStateMtgp32* s, unsigned char index,
                                           unsigned char count) {
  return gridrand::compat::step_together<false>(*s, index, count);
}
QUALIFIERS float curand_mtgp32_single(curandStateMtgp32* s) {
  return gridrand::detail::bit_cast<float>(gridrand::compat::step_block<true>(*s));
}
QUALIFIERS float curand_mtgp32_single_specific(curandStateMtgp32* s, unsigned char index,
                                               unsigned char count) {
  return gridrand::detail::bit_cast<float>(gridrand::compat::step_together<true>(*s, index, count));
}
