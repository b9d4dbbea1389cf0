#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

/// (word + 1/2) / 2^width, in (0, 1]. The word is rounded to a real first, and then the sum.
template <class U>
GRIDRAND_FN auto midpoint(U word) {
  using namespace lane;
  using T = real_like<element<U>>;
  constexpr int width = real_format<T>::width;
  return fma(to_real(word), power_of_two<T>(-width), power_of_two<T>(-width - 1));
}

}  // namespace gridrand::detail
