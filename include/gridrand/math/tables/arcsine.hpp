// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (asin x - x) / x^3 in powers of x^2, up to 1/2.
GRIDRAND_FN constexpr array<float, 6> asin_f32_coefficients() {
  return {{
      0x1.555554p-3F, 0x1.333430p-4F, 0x1.6d5bbap-5F,
      0x1.fd8da2p-6F, 0x1.18f91ep-6F, 0x1.13fed4p-5F,
  }};
}
GRIDRAND_FN constexpr array<double, 13> asin_f64_coefficients() {
  return {{
      0x1.5555555555556p-3, 0x1.3333333332ecap-4, 0x1.6db6db6e31f13p-5,
      0x1.f1c71c1db0623p-6, 0x1.6e8bb1c8209a2p-6, 0x1.1c4d35cf95421p-6,
      0x1.c9cf07674736ap-7, 0x1.782651caa6547p-7, 0x1.52420b04b37bep-7,
      0x1.65a9c4dfcf8b2p-8, 0x1.1d189408314eep-6, -0x1.e6aaa8a0a04ccp-7,
      0x1.d72b2bc8155f8p-6,
  }};
}

}  // namespace gridrand::detail
