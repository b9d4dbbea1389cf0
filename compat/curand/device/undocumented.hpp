// The part of curand_kernel.h that NVIDIA does not document, but published programs call.
#pragma once

#include "reals.hpp"

// NOLINTBEGIN(readability-identifier-naming, bugprone-reserved-identifier)
QUALIFIERS uint4 curand_Philox4x32_10(uint4 counter, uint2 key) {
  return gridrand::compat::philox_block(counter, key);
}
QUALIFIERS double curand_MRG32k3a(curandStateMRG32k3a* s) {
  return gridrand::compat::next_output(*s);
}

QUALIFIERS float _curand_uniform(unsigned word) {
  return gridrand::compat::to_float(word);
}
QUALIFIERS float _curand_uniform(unsigned long long word) {
  return gridrand::compat::to_float(word);
}
QUALIFIERS float4 _curand_uniform4(uint4 w) {
  return {_curand_uniform(w.x), _curand_uniform(w.y), _curand_uniform(w.z), _curand_uniform(w.w)};
}
QUALIFIERS double _curand_uniform_double(unsigned word) {
  return gridrand::compat::to_double(word);
}
QUALIFIERS double _curand_uniform_double(unsigned long long word) {
  return gridrand::compat::to_double(word);
}
QUALIFIERS double _curand_uniform_double_hq(unsigned first, unsigned second) {
  return gridrand::compat::to_double(first, second);
}

QUALIFIERS float2 _curand_box_muller(unsigned first, unsigned second) {
  return gridrand::compat::to_normals(first, second);
}
QUALIFIERS double2 _curand_box_muller_double(unsigned a, unsigned b, unsigned c, unsigned d) {
  return gridrand::compat::to_normals(uint4{a, b, c, d});
}

QUALIFIERS float _curand_normal_icdf(unsigned word) {
  return gridrand::compat::to_quantile<float>(word);
}
QUALIFIERS float _curand_normal_icdf(unsigned long long word) {
  return gridrand::compat::to_quantile<float>(word);
}
QUALIFIERS double _curand_normal_icdf_double(unsigned word) {
  return gridrand::compat::to_quantile<double>(word);
}
QUALIFIERS double _curand_normal_icdf_double(unsigned long long word) {
  return gridrand::compat::to_quantile<double>(word);
}
// NOLINTEND(readability-identifier-naming, bugprone-reserved-identifier)
