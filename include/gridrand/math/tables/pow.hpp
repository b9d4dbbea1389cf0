// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (2 atanh(u / 2) - u - u^3 / 12) / u^5 in powers of u^2, up to 0.3432.
GRIDRAND_FN constexpr array<float, 3> atanh_f32_coefficients() {
  return {{
      0x1.9999a4p-7F, 0x1.247a2ep-9F, 0x1.d8081cp-12F,
  }};
}
GRIDRAND_FN constexpr array<double, 8> atanh_f64_coefficients() {
  return {{
      0x1.999999999999ap-7, 0x1.2492492492522p-9, 0x1.c71c71c6ea903p-12,
      0x1.745d177aa4f0ep-14, 0x1.3b1395cbdf152p-16, 0x1.1118c93749c38p-18,
      0x1.df7c8211b283cp-21, 0x1.e03154927f8a6p-23,
  }};
}

}  // namespace gridrand::detail
