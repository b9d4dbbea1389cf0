// cuRAND's maps from words to reals. Unlike the core they use plain operators and the platform's
// functions, on purpose: the caller's flags then do to them what they would do to cuRAND's.
#pragma once

#if !defined(__CUDACC_RTC__)
#include <math.h>
#endif

#include <gridrand/math/normal_quantile.hpp>

#include "../include/gridrand_curand/cuda_types.h"

namespace gridrand::compat {

GRIDRAND_FN float to_float(u32 word) {
  return static_cast<float>(word) * 0x1p-32F + 0x1p-33F;
}
GRIDRAND_FN float to_float(unsigned long long word) {
  return to_float(detail::high_word(word));
}

GRIDRAND_FN double to_double(u32 word) {
  return word * 0x1p-32 + 0x1p-32;
}

GRIDRAND_FN double as_double(u64 below_2_to_53) {
#if defined(__CUDA_ARCH__)
  return static_cast<double>(below_2_to_53);
#else
  // AVX2 converts only 32 bits. Both parts are exact.
  return static_cast<i32>(below_2_to_53 >> 26) * 0x1p26 +
         static_cast<i32>(below_2_to_53 % (1 << 26));
#endif
}

GRIDRAND_FN double to_double(unsigned long long word) {
  return as_double(word >> 11) * 0x1p-53 + 0x1p-54;
}
GRIDRAND_FN double to_double(u32 first, u32 second) {
  return as_double(first ^ u64{second} << 21) * 0x1p-53 + 0x1p-54;
}

inline constexpr float float_turn = 6.2831855F;

/// Box and Muller, "A note on the generation of random normal deviates" (1958). The sine is first.
GRIDRAND_FN float2 box_muller(float u, float radians) {
  const float radius = sqrtf(-2 * logf(u));
#if defined(__CUDA_ARCH__)
  float sine;
  float cosine;
  __sincosf(radians, &sine, &cosine);
  return {sine * radius, cosine * radius};
#else
  return {sinf(radians) * radius, cosf(radians) * radius};
#endif
}

GRIDRAND_FN double2 box_muller(double u, double half_turns) {
  const double radius = ::sqrt(-2 * ::log(u));
#if defined(__CUDA_ARCH__)
  double sine;
  double cosine;
  sincospi(half_turns, &sine, &cosine);
  return {sine * radius, cosine * radius};
#else
  const double radians = half_turns * 3.141592653589793;
  return {::sin(radians) * radius, ::cos(radians) * radius};
#endif
}

GRIDRAND_FN float2 to_normals(u32 first, u32 second) {
  constexpr float step = 0x1p-32F * float_turn;
  return box_muller(to_float(first), static_cast<float>(second) * step + step / 2);
}
GRIDRAND_FN double2 to_normals(uint4 words) {
  return box_muller(to_double(words.x, words.y),
                    as_double(words.z ^ u64{words.w} << 21) * 0x1p-52 + 0x1p-53);
}

/// The normal quantile, for Sobol points. A host has no erfcinv, and takes the core's quantile.
template <class Real, class Word>
GRIDRAND_FN Real to_quantile(Word word) {
#if defined(__CUDA_ARCH__)
  if constexpr (sizeof(Real) < sizeof(Word)) {
    return to_quantile<Real>(detail::high_word(word));
  } else {
    const bool upper = word > Word{1} << (8 * sizeof(Word) - 1);
    if (upper) word = ~word;
    if constexpr (sizeof(Real) == 4) {
      return (upper ? 1.4142135F : -1.4142135F) * erfcinvf(2 * to_float(word));
    } else {
      const double tail = sizeof(Word) == 8 ? to_double(word) : word * 0x1p-32 + 0x1p-33;
      return (upper ? 1.4142135623730951 : -1.4142135623730951) * erfcinv(2 * tail);
    }
  }
#else
  const u64 wide = sizeof(Word) == 8 ? word : detail::join(detail::low_word(word), 1U << 31);
  if constexpr (sizeof(Real) == 4) {
    return math::normal_quantile(detail::high_word(wide));
  } else {
    return math::normal_quantile(wide);
  }
#endif
}

GRIDRAND_FN float to_log_normal(float z, float mean, float stddev) {
  return expf(mean + stddev * z);
}
GRIDRAND_FN double to_log_normal(double z, double mean, double stddev) {
  return ::exp(mean + stddev * z);
}

}  // namespace gridrand::compat
