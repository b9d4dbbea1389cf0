// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (ln Gamma(2 + t) - (1 - Euler's constant) t) / t^2 in powers of t, from -1/2 to 1/2.
GRIDRAND_FN constexpr array<float, 10> log_gamma_f32_coefficients() {
  return {{
      0x1.4a34ccp-2F, -0x1.13e002p-4F, 0x1.513222p-6F,
      -0x1.e404eap-8F, 0x1.7ae6fep-9F, -0x1.38b52ep-10F,
      0x1.098f94p-11F, -0x1.d0f11ep-13F, 0x1.dbf084p-14F,
      -0x1.af0c24p-15F,
  }};
}
GRIDRAND_FN constexpr array<double, 20> log_gamma_f64_coefficients() {
  return {{
      0x1.4a34cc4a60fa6p-2, -0x1.13e001a557607p-4, 0x1.51322ac7d848ap-6,
      -0x1.e404fc218f5fdp-8, 0x1.7add6eadb5317p-9, -0x1.38ac5c2bf7600p-10,
      0x1.0b36af8779ca0p-11, -0x1.d3fd4c7938767p-13, 0x1.a127afee53e7dp-14,
      -0x1.78de5adfa4127p-15, 0x1.580e0afa55850p-16, -0x1.3cbccfc2650d6p-17,
      0x1.258f3057730fap-18, -0x1.11aad44c3e406p-19, 0x1.012012be3900ap-20,
      -0x1.e3c69f8357e6ap-22, 0x1.b40adb09a1e12p-23, -0x1.9ccd7c02d9245p-24,
      0x1.11fa5e7c86f7bp-24, -0x1.053cd872da621p-25,
  }};
}

// x (ln Gamma(x) - Stirling's formula) in powers of 1 / x^2, from 8 on.
GRIDRAND_FN constexpr array<float, 2> stirling_f32_coefficients() {
  return {{
      0x1.55554ep-4F, -0x1.6a7ad8p-9F,
  }};
}
GRIDRAND_FN constexpr array<double, 6> stirling_f64_coefficients() {
  return {{
      0x1.5555555555553p-4, -0x1.6c16c16bb630dp-9, 0x1.a019fd3406f01p-11,
      -0x1.380ebd7243e93p-11, 0x1.b6fa4852c5f70p-11, -0x1.b1382377d788ap-10,
  }};
}

}  // namespace gridrand::detail
