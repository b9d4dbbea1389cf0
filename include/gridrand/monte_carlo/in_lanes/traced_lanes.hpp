// Lanes that compute nothing. A function is instantiated on them in every build, so that what would
// not compile in vectors does not compile without them either. A state made of them is a list of
// its members' widths.
#pragma once

#include <gridrand/monte_carlo/in_lanes/varying.hpp>

namespace gridrand::detail {

/// Each number takes so many bytes.
template <int Bytes>
struct traced_lanes {
  struct nothing {};

  template <class T>
  struct held {
    GRIDRAND_FN held(nothing /*made*/ = {}) {}

    array<u8, Bytes> width{{sizeof(T)}};
  };

#define GRIDRAND_TRACED(name)                                       \
  template <class... Operands>                                      \
  GRIDRAND_FN static nothing(name)(const Operands&... /*unused*/) { \
    return {};                                                      \
  }
  // clang-format off
  GRIDRAND_FUNCTIONS_OF_ONE(GRIDRAND_TRACED) GRIDRAND_FUNCTIONS_OF_TWO(GRIDRAND_TRACED)
  GRIDRAND_TRACED(fma) GRIDRAND_TRACED(sincos) GRIDRAND_TRACED(spread) GRIDRAND_TRACED(convert)
  GRIDRAND_TRACED(sum) GRIDRAND_TRACED(difference) GRIDRAND_TRACED(product)
  GRIDRAND_TRACED(quotient) GRIDRAND_TRACED(remainder) GRIDRAND_TRACED(negated)
  GRIDRAND_TRACED(shifted_left) GRIDRAND_TRACED(shifted_right) GRIDRAND_TRACED(bits_in_both)
  GRIDRAND_TRACED(bits_in_either) GRIDRAND_TRACED(bits_in_one) GRIDRAND_TRACED(is_below)
  GRIDRAND_TRACED(is_not_above) GRIDRAND_TRACED(is_equal) GRIDRAND_TRACED(select)
  GRIDRAND_TRACED(lookup) GRIDRAND_TRACED(distribution) GRIDRAND_TRACED(draw)
  GRIDRAND_TRACED(add_to_tally)
#undef GRIDRAND_TRACED

  GRIDRAND_FN static bool any(const held<bool>& /*mask*/) { return false; }
  // clang-format on
};

}  // namespace gridrand::detail
