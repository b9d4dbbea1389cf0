// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (tanh x - x) / x^3 in powers of x^2, up to 5/8.
GRIDRAND_FN constexpr array<float, 5> tanh_f32_coefficients() {
  return {{
      -0x1.555552p-2F, 0x1.110e1cp-3F, -0x1.b9258ap-5F,
      0x1.58048ep-6F, -0x1.8f8de4p-8F,
  }};
}
GRIDRAND_FN constexpr array<double, 12> tanh_f64_coefficients() {
  return {{
      -0x1.5555555555555p-2, 0x1.11111111110a8p-3, -0x1.ba1ba1ba0f126p-5,
      0x1.664f487e0a749p-6, -0x1.226e3473dce5cp-7, 0x1.d6d39ae3905e2p-9,
      -0x1.7d9f6f23e8682p-10, 0x1.3526e9ed54da1p-11, -0x1.f243823c8c981p-13,
      0x1.8445870f6fe41p-14, -0x1.05bbdae896297p-15, 0x1.b33642a122cddp-18,
  }};
}

}  // namespace gridrand::detail
