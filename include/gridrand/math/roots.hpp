// cbrt and hypot, with the same bits on every back end. A root that a real can hold is exact.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/twofold.hpp>

namespace gridrand {
namespace detail {

template <class T>
GRIDRAND_FN T any_cbrt(T x) {
  using namespace lane;
  if (GRIDRAND_SELDOM(ordinal(x) == 0 || !is_finite(x))) return x;
  // A small x is raised, so that the remainder of the division below cannot underflow.
  constexpr T step = by_width<T>(0x1p32F, 0x1p64);
  constexpr T step_back = 1 / step;
  const bool is_small = is_below(absolute(x), T{0x1p-50});
  const T size = mul(absolute(x), select(is_small, step * step * step, T{1}));
  // One step of Newton's method, whose difference is exact, doubles the digits of the guess.
  constexpr auto third = static_cast<T>(1.0 / 3);
  const T guess = any_exp(mul(positive_log(size), third));
  const twofold<T> other = quotient_of<T>({size, 0}, exact_product(guess, guess));
  const T root = fma(add(sub(other.high, guess), other.low), third, guess);
  return flipped_if(has_sign(x), mul(root, select(is_small, step_back, T{1})));
}

template <class T>
GRIDRAND_FN T any_hypot(T x, T y) {
  using namespace lane;
  using format = real_format<T>;
  const auto first = as_bits(absolute(x));
  const auto second = as_bits(absolute(y));
  const auto longer = first < second ? second : first;
  if (GRIDRAND_SELDOM(longer >= format::infinity)) {
    const bool is_infinite = first == format::infinity || second == format::infinity;
    return is_infinite ? opaque(as_real(format::infinity)) : not_a_number<T>();
  }
  // A power of two brings the longer side near 1. It and its reciprocal are both normal.
  const int exponent = static_cast<int>(longer >> format::fraction_bits) - format::bias;
  const int shift = exponent < 0 ? exponent + 1 : exponent - 1;
  const T a = mul(x, power_of_two<T>(-shift));
  const T b = mul(y, power_of_two<T>(-shift));
  const twofold<T> root = square_root_of(sum_of(exact_product(a, a), exact_product(b, b)));
  return mul(nearest_to(root), power_of_two<T>(shift));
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
