// The inner loop of a CPU Sobol fill, for any lane type. Each lane follows one dimension.
#pragma once

#include <cstddef>

#include <gridrand/quasi/owen.hpp>

namespace gridrand::detail {

inline constexpr std::size_t sobol_lane_count = 256;

template <class Word>
struct alignas(64) sobol_row {
  Word lanes[sobol_lane_count];
};

template <class Word>
struct sobol_lanes {
  sobol_row<Word> digits;
  owen_key<sobol_row<Word>> key;
  std::size_t used;
  bool scrambled;
};

/// Writes the words of at least the used lanes, and then XORs `step` into their digits.
template <class Word>
using sobol_stepper = void (*)(sobol_lanes<Word>& state, const sobol_row<Word>& step, u32* words);

namespace {

template <class U, class Word = lane::element<U>>
void step_sobol(sobol_lanes<Word>& state, const sobol_row<Word>& step, u32* words) {
  const std::size_t used = state.used;
  const bool scrambled = state.scrambled;
  for (std::size_t first = 0; first < used; first += sizeof(U) / sizeof(Word)) {
    const auto load = [first](const sobol_row<Word>& row) __attribute__((always_inline)) {
      U loaded;
      __builtin_memcpy(&loaded, row.lanes + first, sizeof loaded);
      return loaded;
    };
    U digits = load(state.digits);
    const U next = digits ^ load(step);
    __builtin_memcpy(state.digits.lanes + first, &next, sizeof next);
    if (scrambled) {
      owen_key<U> key;
      GRIDRAND_UNROLL
      for (int i = 0; i < 2 * owen_rounds; ++i) key[i] = load(state.key[i]);
      digits = owen_scramble(digits, key);
    }
    U word = lane::reverse_bits(digits);
    if constexpr (sizeof(Word) == 8) word = word << 32 | word >> 32;  // the high word goes first
    __builtin_memcpy(words + first * sizeof(Word) / sizeof(u32), &word, sizeof word);
  }
}

}  // namespace
}  // namespace gridrand::detail
