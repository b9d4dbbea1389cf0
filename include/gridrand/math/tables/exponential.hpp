// Made by tools/make_math_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (ln(1 + f) - f) / f^2 for f from -1/2 to 0.
GRIDRAND_FN constexpr array<float, 8> exponential_f32_coefficients() {
  return {{
      -0x1.fffff8p-2F, 0x1.555d18p-2F, -0x1.fd7feep-3F,
      0x1.c02fe2p-3F, -0x1.bd883cp-6F, 0x1.5dd420p-1F,
      0x1.ea363cp-1F, 0x1.0edb06p+0F,
  }};
}
GRIDRAND_FN constexpr array<double, 19> exponential_f64_coefficients() {
  return {{
      -0x1.0000000000002p-1, 0x1.5555555554206p-2, -0x1.0000000129e91p-2,
      0x1.999998ba9689bp-3, -0x1.555580f738786p-3, 0x1.248d1ca5be786p-3,
      -0x1.0067cc31973fdp-3, 0x1.bbbfa7ac64fc3p-4, -0x1.0679e2c9a1169p-3,
      -0x1.f123b62028288p-4, -0x1.4a3d615e4695cp+0, -0x1.48d2a685166aap+2,
      -0x1.13a3a00000000p+4, -0x1.5519100000000p+5, -0x1.3d04200000000p+6,
      -0x1.a8cf200000000p+6, -0x1.8788000000000p+6, -0x1.bc89c00000000p+5,
      -0x1.df18200000000p+3,
  }};
}

}  // namespace gridrand::detail
