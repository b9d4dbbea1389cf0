// Made by tools/make_function_tables.py. Do not edit: released values depend on every digit.
// clang-format off
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// (sin x - x) / x^3 and (cos x - 1) / x^2 in powers of x^2, a little past pi / 4.
GRIDRAND_FN constexpr array<float, 3> sin_f32_coefficients() {
  return {{
      -0x1.555552p-3F, 0x1.110c18p-7F, -0x1.9ac0b8p-13F,
  }};
}
GRIDRAND_FN constexpr array<double, 6> sin_f64_coefficients() {
  return {{
      -0x1.5555555555555p-3, 0x1.1111111110b84p-7, -0x1.a01a019e78ca9p-13,
      0x1.71de37887b644p-19, -0x1.ae5ffc6907cf3p-26, 0x1.5e05dbff98a0dp-33,
  }};
}
GRIDRAND_FN constexpr array<float, 4> cos_f32_coefficients() {
  return {{
      -0x1.000000p-1F, 0x1.55554cp-5F, -0x1.6c0deap-10F,
      0x1.9a659ap-16F,
  }};
}
GRIDRAND_FN constexpr array<double, 7> cos_f64_coefficients() {
  return {{
      -0x1.0000000000000p-1, 0x1.5555555555551p-5, -0x1.6c16c16c15cfbp-10,
      0x1.a01a019dd1f87p-16, -0x1.27e4f8d77580ap-22, 0x1.1eea74bcfe50dp-29,
      -0x1.8ff3b6b07ca43p-37,
  }};
}

// (atan x - x) / x^3 in powers of x^2, up to 1.
GRIDRAND_FN constexpr array<float, 9> atan_f32_coefficients() {
  return {{
      -0x1.555554p-2F, 0x1.99983cp-3F, -0x1.246cd2p-3F,
      0x1.c3f168p-4F, -0x1.6295f8p-4F, 0x1.0001c6p-4F,
      -0x1.25dc12p-5F, 0x1.ba9f66p-7F, -0x1.38de56p-9F,
  }};
}
GRIDRAND_FN constexpr array<double, 21> atan_f64_coefficients() {
  return {{
      -0x1.5555555555555p-2, 0x1.99999999998f9p-3, -0x1.249249248c7dap-3,
      0x1.c71c71c472843p-4, -0x1.745d16f26d0a3p-4, 0x1.3b13aaf4aba4ap-4,
      -0x1.1110bfea8ed5ep-4, 0x1.e1dc0d7679adcp-5, -0x1.af00bd568a3d2p-5,
      0x1.854a7b99af61dp-5, -0x1.60ebd1489b946p-5, 0x1.3d3f26d5ea7ffp-5,
      -0x1.147b2825d82f6p-5, 0x1.c3ac54a572735p-6, -0x1.4b974a27ac39fp-6,
      0x1.a1fe88baf72d4p-7, -0x1.aef1a8e977bf8p-8, 0x1.57cc888719aa0p-9,
      -0x1.8a2f3ae537bb1p-11, 0x1.1f0adb240a1fbp-13, -0x1.8d087295ab9f4p-17,
  }};
}

// 2 / pi, from 64 bits before its point.
GRIDRAND_FN const u64* two_over_pi_bits() {
  alignas(128) GRIDRAND_TABLE u64 table[] = {
      0x0000000000000000, 0xA2F9836E4E441529, 0xFC2757D1F534DDC0, 0xDB6295993C439041,
      0xFE5163ABDEBBC561, 0xB7246E3A424DD2E0, 0x06492EEA09D1921C, 0xFE1DEB1CB129A73E,
      0xE88235F52EBB4484, 0xE99C7026B45F7E41, 0x3991D639835339F4, 0x9C845F8BBDF9283B,
      0x1FF897FFDE05980F, 0xEF2F118B5A0A6D1F, 0x6D367ECF27CB09B7, 0x4F463F669E5FEA2D,
      0x7527BAC7EBE5F17B, 0x3D0739F78A5292EA, 0x6BFB5FB11F8D5D08, 0x56033046FC7B6BAB,
  };
  return table;
}

}  // namespace gridrand::detail
