// MT19937: Matsumoto and Nishimura, "Mersenne twister: a 623-dimensionally equidistributed uniform
// pseudo-random number generator" (1998), with their seeding of 2002.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::compat {

struct mt19937 {
  static constexpr u32 degree = 624;
  static constexpr u32 middle = 397;

  GRIDRAND_FN static void seed(u32* state, u32 word) {
    for (u32 i = 0; i < degree; ++i) {
      state[i] = word;
      word = 1812433253U * (word ^ word >> 30) + i + 1;
    }
  }

  /// Word n + 624 of the sequence, from words n, n + 1 and n + 397.
  GRIDRAND_FN static u32 after(u32 oldest, u32 next, u32 between) {
    const u32 joined = (oldest & 0x80000000U) | (next & 0x7FFFFFFFU);
    return between ^ joined >> 1 ^ next % 2 * 0x9908B0DFU;
  }

  GRIDRAND_FN static u32 output(u32 word) {
    word ^= word >> 11;
    word ^= word << 7 & 0x9D2C5680U;
    word ^= word << 15 & 0xEFC60000U;
    return word ^ word >> 18;
  }
};

}  // namespace gridrand::compat
