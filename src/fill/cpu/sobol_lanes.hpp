// The inner loop of a CPU Sobol fill, for any lane type. Each lane follows one dimension.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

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

/// The one register of a lane type. GCC would copy the struct around it in halves.
template <class U>
GRIDRAND_FN auto& register_of(U& lanes) {
  if constexpr (is_same<U, lane::element<U>>) {
    return lanes;
  } else {
    static_assert(sizeof lanes.r[0] == sizeof lanes);
    return lanes.r[0];
  }
}

template <class U>
GRIDRAND_FN U load_register(const void* from) {
  auto value = std::remove_reference_t<decltype(register_of(std::declval<U&>()))>{};
  __builtin_memcpy(&value, from, sizeof value);
  U lanes;
  register_of(lanes) = value;
  return lanes;
}

template <class U>
GRIDRAND_FN void store_register(void* to, U lanes) {
  const auto value = register_of(lanes);
  __builtin_memcpy(to, &value, sizeof value);
}

template <class U, class Word = lane::element<U>>
void step_sobol(sobol_lanes<Word>& state, const sobol_row<Word>& step, u32* words) {
  const std::size_t used = state.used;
  const bool scrambled = state.scrambled;
  for (std::size_t first = 0; first < used; first += sizeof(U) / sizeof(Word)) {
    U digits = load_register<U>(state.digits.lanes + first);
    store_register(state.digits.lanes + first, digits ^ load_register<U>(step.lanes + first));
    if (scrambled) {
      owen_key<U> key;
      GRIDRAND_UNROLL
      for (int i = 0; i < 2 * owen_rounds; ++i)
        key[i] = load_register<U>(state.key[i].lanes + first);
      digits = owen_scramble(digits, key);
    }
    U word = lane::reverse_bits(digits);
    if constexpr (sizeof(Word) == 8) word = word << 32 | word >> 32;  // the high word goes first
    store_register(words + first * sizeof(Word) / sizeof(u32), word);
  }
}

}  // namespace
}  // namespace gridrand::detail
