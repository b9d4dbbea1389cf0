// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (sinh x - x) / x^3 in powers of x^2, up to 1.
GRIDRAND_FN constexpr array<float, 4> sinh_f32_coefficients() {
  return {{
      0x1.555556p-3F, 0x1.11111ep-7F, 0x1.a00900p-13F,
      0x1.78a70ep-19F,
  }};
}
GRIDRAND_FN constexpr array<double, 7> sinh_f64_coefficients() {
  return {{
      0x1.5555555555555p-3, 0x1.11111111110fdp-7, 0x1.a01a01a01ee70p-13,
      0x1.71de3a4e14f40p-19, 0x1.ae6460fae3728p-26, 0x1.611cb330c1fe8p-33,
      0x1.b41232cf9950fp-41,
  }};
}

}  // namespace gridrand::detail
