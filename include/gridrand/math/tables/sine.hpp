// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// sin(pi x) / x as a polynomial in x^2, for x from 0 to 1/2.
GRIDRAND_FN constexpr array<float, 5> sine_f32_coefficients() {
  return {{
      0x1.921fb6p+1F, -0x1.4abbc4p+2F, 0x1.4668f0p+1F,
      -0x1.32531ep-1F, 0x1.3e1420p-4F,
  }};
}
GRIDRAND_FN constexpr array<double, 9> sine_f64_coefficients() {
  return {{
      0x1.921fb54442d18p+1, -0x1.4abbce625be52p+2, 0x1.466bc6775aa7dp+1,
      -0x1.32d2cce627c86p-1, 0x1.5078348551854p-4, -0x1.e3074dfaf87afp-8,
      0x1.e8f3675ee37ddp-12, -0x1.6f7acdb8f6580p-16, 0x1.9d462020fcc78p-21,
  }};
}

}  // namespace gridrand::detail
