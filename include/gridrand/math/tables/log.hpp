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
      -0x1.0000000000000p-1, 0x1.555555555565fp-2, -0x1.00000000000fep-2,
      0x1.9999999953c76p-3, -0x1.55555555128dcp-3, 0x1.2492494f98c85p-3,
      -0x1.000000292682cp-3, 0x1.c71c59be53735p-4, -0x1.9999829d16d0bp-4,
      0x1.7460b699741e9p-4, -0x1.5558cc3111881p-4, 0x1.3ac20e33c88b7p-4,
      -0x1.244437582a76ap-4, 0x1.155e9535f2ecfp-4, -0x1.041d4888122efp-4,
      0x1.9e25444b976abp-5, -0x1.8659d4b23c170p-5, 0x1.62b51e6c9c71fp-4,
      -0x1.51c50f46c5ccfp-4,
  }};
}

}  // namespace gridrand::detail
