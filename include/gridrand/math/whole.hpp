// Between doubles and whole numbers of magnitude below 2^51, without a conversion instruction.
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

// The doubles near this one are the whole numbers.
inline constexpr double whole_carrier = 0x1.8p52;

template <class F>
GRIDRAND_FN F floor_of(F x) {
  using namespace lane;
  const F nearest = sub(add(x, double{whole_carrier}), double{whole_carrier});
  return select(less(x, nearest), sub(nearest, 1.0), nearest);
}

/// The two's complement of a whole x.
template <class F>
GRIDRAND_FN auto to_integer(F x) {
  using namespace lane;
  return as_bits(add(x, double{whole_carrier})) - as_bits(double{whole_carrier});
}

}  // namespace gridrand::detail
