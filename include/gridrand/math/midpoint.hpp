// Where an input stands between 0 and 1.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

/// (whole + 1/2) / 2^width, for a real that holds a whole number.
template <class F>
GRIDRAND_FN F midpoint_of(F whole) {
  using namespace lane;
  using T = element<F>;
  constexpr int width = real_format<T>::width;
  return fma(whole, power_of_two<T>(-width), power_of_two<T>(-width - 1));
}

/// Above 0, and 1 only by rounding. For the distance from 1, give it the word's complement.
template <class U>
GRIDRAND_FN auto midpoint(U word) {
  using namespace lane;
  return midpoint_of(to_real(word));
}

/// How many words lie between this one and the nearer end of the range.
template <class U>
GRIDRAND_FN U words_from_end(U word) {
  using namespace lane;
  return word ^ spread_top_bit(word);
}

/// A midpoint's distances from 1/2 and from the nearer end. Both are exact as integers, so the
/// centre and the tails of a symmetric law keep their precision.
template <class F>
struct folded_midpoint {
  F from_middle;
  F from_end;
};

template <class U>
GRIDRAND_FN auto fold(U word) {
  using namespace lane;
  using F = decltype(as_real(word));
  const U depth = words_from_end(word);
  return folded_midpoint<F>{
      midpoint_of(signed_to_real(depth ^ (real_format<element<F>>::sign - 1))),
      midpoint_of(signed_to_real(depth))};
}

/// `size`, negated for a word in the lower half.
template <class F, class U>
GRIDRAND_FN F on_side_of(U word, F size) {
  using namespace lane;
  return as_real(as_bits(size) ^ (~word & real_format<element<F>>::sign));
}

}  // namespace gridrand::detail
