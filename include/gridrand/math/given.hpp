#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

/// A function's parameter that takes a T or an integer, but only if no other function will. So
/// under `using namespace gridrand::math`, a call of the C library's sin or floor keeps its
/// meaning.
template <class T>
struct given {
  template <class Number, class = typename only_if<is_same<Number, T>>::type>
  GRIDRAND_FN given(Number number) : value{number} {}

  template <class Integer, class = if_integer<Integer>, class = void>
  GRIDRAND_FN given(Integer number) : value{static_cast<T>(number)} {}

  T value;
};

}  // namespace gridrand::detail
