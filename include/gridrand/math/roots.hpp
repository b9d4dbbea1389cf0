// cbrt and hypot, with the same bits on every back end. A root that a real can hold is exact.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/twofold.hpp>

namespace gridrand {
namespace detail {

template <class F>
GRIDRAND_FN F any_cbrt(F x) {
  using namespace lane;
  using T = element<F>;
  // A small x is raised, so that the remainder of the division below cannot underflow.
  constexpr T step = by_width<T>(0x1p32F, 0x1p64);
  constexpr T step_back = 1 / step;
  const auto is_small = is_below(absolute(x), F{0x1p-50});
  const F size = mul(absolute(x), select(is_small, F{step * step * step}, F{1}));
  // One step of Newton's method, whose difference is exact, doubles the digits of the guess.
  constexpr auto third = static_cast<T>(1.0 / 3);
  const F guess = near_exp(mul(positive_log(size), third));
  const twofold<F> other = quotient_of<F>({size, 0}, exact_product(guess, guess));
  const F root = fma(add(sub(other.high, guess), other.low), third, guess);
  return select(has_finite_log(absolute(x)),
                flipped_if(has_sign(x), mul(root, select(is_small, F{step_back}, F{1}))), x);
}

template <class F>
GRIDRAND_FN F any_hypot(F x, F y) {
  using namespace lane;
  using U = bits_of<F>;
  using format = real_format<element<F>>;
  const U first = as_bits(absolute(x));
  const U second = as_bits(absolute(y));
  const U longer = when(less(first, second), second, first) & format::infinity;
  const U infinity = format::infinity;
  const auto is_inside = less(longer, infinity);
  F result = x;
  if (GRIDRAND_USUALLY(any(is_inside))) {
    // A power of two brings the longer side near 1. It and its reciprocal are both normal.
    const U scale = longer + when(less(longer, format::one), format::smallest_normal,
                                  0 - format::smallest_normal);
    const F reciprocal = as_real(U{2 * format::one} - scale);
    const F a = mul(x, reciprocal);
    const F b = mul(y, reciprocal);
    const twofold<F> root = square_root_of(sum_of(exact_product(a, a), exact_product(b, b)));
    result = mul(nearest_to(root), as_real(scale));
    if (GRIDRAND_USUALLY(every(is_inside))) return result;
  }
  const auto is_infinite = either(same(first, infinity), same(second, infinity));
  return when(is_inside, result, nan_if(inverse(is_infinite), infinite<F>()));
}

}  // namespace detail

namespace math {

GRIDRAND_FN float cbrt(detail::given<float> x) {
  return detail::any_cbrt(x.value);
}
GRIDRAND_FN double cbrt(detail::given<double> x) {
  return detail::any_cbrt(x.value);
}

/// sqrt(x^2 + y^2), which overflows or underflows only if the result does.
GRIDRAND_FN float hypot(detail::given<float> x, detail::given<float> y) {
  return detail::any_hypot(x.value, y.value);
}
GRIDRAND_FN double hypot(detail::given<double> x, detail::given<double> y) {
  return detail::any_hypot(x.value, y.value);
}

}  // namespace math
}  // namespace gridrand
