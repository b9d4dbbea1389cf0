// The Dirichlet law: gamma values over their sum. They are compared as logarithms, because with
// small shapes all of them may underflow, which would put false modes at halves and thirds.
//
// Range: each share is from the smallest normal real to 1. Words: those of `count` gamma values.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

/// Writes `count` shares that add up to 1. They are all NaN if any shape is outside 1e-15 to 1e15.
template <class Generator, class T>
GRIDRAND_FN void draw_dirichlet(Generator& rng, const T* shapes, T* shares, int count) {
  using namespace lane;
  using namespace detail;
  bool valid = true;
  T unit = 1;  // logarithms are most precise near 0, so the largest values are scaled to about 1
  for (int i = 0; i < count; ++i) {
    valid = valid && is_shape(shapes[i]);
    if (valid) unit = at_least(unit, shapes[i]);
  }
  T top = -huge<T>;
  for (int i = 0; i < count; ++i) {
    const gamma_parts<T> parts = rng.draw(unit_gamma<T>{valid ? shapes[i] : T{1}});
    shares[i] = add(positive_log(div(parts.base, unit)), parts.exponent);
    top = at_least(top, shares[i]);
  }
  double wide_sum = 0;  // a float would drift by percents over millions of shares
  for (int i = 0; i < count; ++i) {
    shares[i] = kept_positive(exp_times(T{1}, sub(shares[i], top)));
    wide_sum = add(wide_sum, double{shares[i]});
  }
  const auto sum = static_cast<T>(wide_sum);
  for (int i = 0; i < count; ++i) {
    shares[i] = valid ? kept_positive(div(shares[i], sum)) : not_a_number<T>();
  }
}

}  // namespace gridrand
