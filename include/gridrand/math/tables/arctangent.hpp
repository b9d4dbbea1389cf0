// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// atan(t) / t as a polynomial in t^2, for t up to tan(pi / 8).
GRIDRAND_FN constexpr array<float, 5> arctangent_f32_coefficients() {
  return {{
      0x1.000000p+0F, -0x1.5553e6p-2F, 0x1.9911a8p-3F,
      -0x1.1b9d58p-3F, 0x1.46b156p-4F,
  }};
}
GRIDRAND_FN constexpr array<double, 12> arctangent_f64_coefficients() {
  return {{
      0x1.0000000000000p+0, -0x1.555555555552fp-2, 0x1.999999999464bp-3,
      -0x1.2492492258f80p-3, 0x1.c71c70cb2e539p-4, -0x1.745cf6458cd1ep-4,
      0x1.3b10f0618d2bap-4, -0x1.10ea166e4946dp-4, 0x1.def98ad7a0823p-5,
      -0x1.9c78017ec5211p-5, 0x1.36fe6ceac2341p-5, -0x1.23af4c132d343p-6,
  }};
}

}  // namespace gridrand::detail
