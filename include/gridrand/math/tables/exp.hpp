// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (e^r - 1 - r) / r^2 for r within ln(2) / 2 of zero.
GRIDRAND_FN constexpr array<float, 6> exp_f32_coefficients() {
  return {{
      0x1.000000p-1F, 0x1.555556p-3F, 0x1.5554e8p-5F,
      0x1.1110e0p-7F, 0x1.6d434ep-10F, 0x1.a12516p-13F,
  }};
}
GRIDRAND_FN constexpr array<double, 11> exp_f64_coefficients() {
  return {{
      0x1.0000000000000p-1, 0x1.5555555555559p-3, 0x1.5555555555552p-5,
      0x1.111111110f9f4p-7, 0x1.6c16c16c1783ap-10, 0x1.a01a01adb6ba7p-13,
      0x1.a01a01a2665fap-16, 0x1.71de000000000p-19, 0x1.27e4e00000000p-22,
      0x1.af4e100000000p-26, 0x1.1f73100000000p-29,
  }};
}

}  // namespace gridrand::detail
