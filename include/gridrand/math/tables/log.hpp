// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (ln(1 + f) - f) / f^2 for f from -1/3 to 1/3.
GRIDRAND_FN constexpr array<float, 8> log_f32_coefficients() {
  return {{
      -0x1.fffff6p-2F, 0x1.55554cp-2F, -0x1.000adep-2F,
      0x1.99ad6cp-3F, -0x1.51927cp-3F, 0x1.21249ap-3F,
      -0x1.3408ecp-3F, 0x1.12f598p-3F,
  }};
}
GRIDRAND_FN constexpr array<double, 19> log_f64_coefficients() {
  return {{
      -0x1.0000000000000p-1, 0x1.555555555565cp-2, -0x1.00000000001c1p-2,
      0x1.9999999954119p-3, -0x1.5555555508566p-3, 0x1.2492494f83fecp-3,
      -0x1.0000002ab9f3cp-3, 0x1.c71c59c34e8f2p-4, -0x1.99998263d6962p-4,
      0x1.7460b64f86bcfp-4, -0x1.5558ce246b816p-4, 0x1.3ac2103c26c88p-4,
      -0x1.2444300000000p-4, 0x1.155e900000000p-4, -0x1.041d500000000p-4,
      0x1.9e25400000000p-5, -0x1.8659d00000000p-5, 0x1.62b5200000000p-4,
      -0x1.51c5100000000p-4,
  }};
}

}  // namespace gridrand::detail
