// The part of curand_kernel.h that only Philox has: several values at a call.
#pragma once

#include "counts.hpp"

QUALIFIERS uint4 curand4(curandStatePhilox4_32_10* s) {
  return gridrand::compat::next_four_words(*s);
}

QUALIFIERS float4 curand_uniform4(curandStatePhilox4_32_10* s) {
  const auto u = gridrand::compat::next_four_uniforms<float>(*s);
  return {u[0], u[1], u[2], u[3]};
}
QUALIFIERS double2 curand_uniform2_double(curandStatePhilox4_32_10* s) {
  const uint4 w = gridrand::compat::next_four_words(*s);
  return {gridrand::compat::to_double(w.x, w.y), gridrand::compat::to_double(w.z, w.w)};
}

QUALIFIERS float4 curand_normal4(curandStatePhilox4_32_10* s) {
  const auto z = gridrand::compat::next_four<float>(*s, gridrand::compat::as_normal{});
  return {z[0], z[1], z[2], z[3]};
}
QUALIFIERS float4 curand_log_normal4(curandStatePhilox4_32_10* s, float mean, float stddev) {
  const auto x =
      gridrand::compat::next_four<float>(*s, gridrand::compat::as_log_normal<float>{mean, stddev});
  return {x[0], x[1], x[2], x[3]};
}

// CUDA 13 deprecates double4, which these must return all the same.
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#pragma nv_diagnostic push
#pragma nv_diag_suppress 1215, 1444
#endif
#if !defined(__CUDACC_RTC__)
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#endif

QUALIFIERS double4 curand_uniform4_double(curandStatePhilox4_32_10* s) {
  const auto u = gridrand::compat::next_four_uniforms<double>(*s);
  return {u[0], u[1], u[2], u[3]};
}
QUALIFIERS double4 curand_normal4_double(curandStatePhilox4_32_10* s) {
  const auto z = gridrand::compat::next_four<double>(*s, gridrand::compat::as_normal{});
  return {z[0], z[1], z[2], z[3]};
}
QUALIFIERS double4 curand_log_normal4_double(curandStatePhilox4_32_10* s, double mean,
                                             double stddev) {
  const auto x = gridrand::compat::next_four<double>(
      *s, gridrand::compat::as_log_normal<double>{mean, stddev});
  return {x[0], x[1], x[2], x[3]};
}

#if !defined(__CUDACC_RTC__)
#pragma GCC diagnostic pop
#endif
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#pragma nv_diagnostic pop
#endif

QUALIFIERS uint4 curand_poisson4(curandStatePhilox4_32_10* s, double mean) {
  uint4 counts{};
  GRIDRAND_ROLLED
  for (int i = 0; i < 4; ++i) {
    counts = {counts.y, counts.z, counts.w, gridrand::compat::next_poisson(*s, mean)};
  }
  return counts;
}
QUALIFIERS uint4 curand_discrete4(curandStatePhilox4_32_10* s, curandDiscreteDistribution_t table) {
  const uint4 w = gridrand::compat::next_four_words(*s);
  return {(*table)(w.x), (*table)(w.y), (*table)(w.z), (*table)(w.w)};
}
