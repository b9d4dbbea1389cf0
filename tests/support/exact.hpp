// Exact quantiles from the C library, in a wider type, and errors measured against them.
#pragma once

#include <algorithm>
#include <cmath>
#include <limits>
#include <type_traits>

#include "common.hpp"

namespace test {

template <class T>
using wider = std::conditional_t<sizeof(T) == 4, double, long double>;

/// The distance of the word's midpoint from the nearer end of (0, 1).
template <class U>
wider<U> distance_from_end(U word) {
  const wider<U> depth = std::min<U>(word, ~word);
  return std::ldexp(depth + wider<U>{0.5}, -std::numeric_limits<U>::digits);
}

template <class U>
wider<U> exact_exponential(U word) {
  return word < ~word ? -std::log1p(-distance_from_end(word)) : -std::log(distance_from_end(word));
}

/// Two steps of Newton's method from `near`. One step already shows a bad `near` for what it is.
template <class U>
wider<U> exact_normal(U word, wider<U> near) {
  using W = wider<U>;
  const W root_two = std::sqrt(W{2});
  const W root_two_pi = std::sqrt(2 * std::acos(W{-1}));
  W z = std::abs(near);
  for (int step = 0; step < 2; ++step) {
    z +=
        (std::erfc(z / root_two) / 2 - distance_from_end(word)) * root_two_pi * std::exp(z * z / 2);
  }
  return word < ~word ? -z : z;
}

/// |value - exact| in units of the last place of `scale`. NaN counts as an infinite error.
template <class T>
double ulps(T value, wider<T> exact, wider<T> scale, int digits = std::numeric_limits<T>::digits) {
  const int last_place = std::ilogb(scale) + 1 - digits;
  const auto error = static_cast<double>(std::ldexp(std::abs(value - exact), -last_place));
  return std::isnan(error) ? HUGE_VAL : error;
}

template <class T, class U>
double exponential_error(T value, U word) {
  const auto exact = exact_exponential(word);
  return ulps(value, exact, exact);
}

template <class T, class U>
double normal_error(T value, U word) {
  const auto exact = exact_normal(word, value);
  return ulps(value, exact, std::max<wider<T>>(std::abs(exact), 1));
}

/// Both ends, both sides of every seam between table rows, and `count` words of every magnitude.
template <class U>
std::vector<U> searching_words(int count) {
  constexpr int width = std::numeric_limits<U>::digits;
  std::vector<U> words;
  const auto add = [&](U word) { words.insert(words.end(), {word, static_cast<U>(~word)}); };
  for (int shift = 0; shift <= width - 8; ++shift) {
    for (U leading = 0; leading < 256; ++leading) {
      for (const int nudge : {-1025, -1, 0, 1}) add((leading << shift) + nudge);
    }
  }
  chance random;
  for (int i = 0; i < count; ++i) {
    add(static_cast<U>(random.any()) >> random.below(i % 2 == 0 ? width : 3));
  }
  return words;
}

}  // namespace test
