// sinh, cosh and the inverse hyperbolic functions, with the same bits on every back end. tanh is in
// near_zero.hpp.
#pragma once

#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/tables/hyperbolic.hpp>

namespace gridrand {
namespace detail {

/// (e^size + sign * e^-size) / 2, which overflows only if the result does.
template <class T>
GRIDRAND_FN T mean_of_exps(T size, T sign) {
  using namespace lane;
  const T half = exp_times(T{0.5}, size);
  return select(is_nan(size), size, fma(sign, div(T{0.25}, half), half));
}

template <class T>
GRIDRAND_FN T any_sinh(T x) {
  using namespace lane;
  const T size = absolute(x);
  if (!is_below(size, T{1})) return flipped_if(has_sign(x), mean_of_exps(size, T{-1}));
  const T square = mul(x, x);
  constexpr auto coefficients = by_width<T>(sinh_f32_coefficients(), sinh_f64_coefficients());
  return fma(mul(x, square), horner(coefficients, square), x);
}

/// ln(x + sqrt(x^2 + offset)), for an offset of 1 or -1 and an x that leaves the result positive
/// or 0. An infinity or a NaN is passed on.
template <class T>
GRIDRAND_FN T hyperbolic_angle(T x, T offset) {
  using namespace lane;
  if (GRIDRAND_SELDOM(!is_below(x, T{0x1p30}))) {
    // The square could overflow, and the offset is lost in it.
    constexpr twofold<T> ln2 = twofold_ln_two<T>();
    return is_finite(x) ? sum_of(twofold_log(x), ln2).high : x;
  }
  const twofold<T> root = square_root_of(sum_of<T>(exact_product(x, x), {offset, 0}));
  return nearest_to(twofold_log(sum_of<T>({x, 0}, root)));
}

template <class T>
GRIDRAND_FN T any_asinh(T x) {
  using namespace lane;
  if (is_negligible(mul(x, x))) return x;
  return flipped_if(has_sign(x), hyperbolic_angle(absolute(x), T{1}));
}

template <class T>
GRIDRAND_FN T any_acosh(T x) {
  return lane::is_below(x, T{1}) ? not_a_number<T>() : hyperbolic_angle(x, T{-1});
}

template <class T>
GRIDRAND_FN T any_atanh(T x) {
  using namespace lane;
  if (is_negligible(mul(x, x))) return x;
  if (GRIDRAND_SELDOM(!is_below(absolute(x), T{1}))) {
    return is_equal(absolute(x), T{1}) ? div(x, T{0}) : not_a_number<T>();
  }
  const twofold<T> ratio = quotient_of(exact_sum(T{1}, x), exact_sum(T{1}, negated(x)));
  return mul(nearest_to(twofold_log(ratio)), T{0.5});
}

}  // namespace detail

namespace math {

GRIDRAND_FN float sinh(detail::given<float> x) {
  return detail::any_sinh(x.value);
}
GRIDRAND_FN double sinh(detail::given<double> x) {
  return detail::any_sinh(x.value);
}

GRIDRAND_FN float cosh(detail::given<float> x) {
  return detail::mean_of_exps(lane::absolute(x.value), 1.0F);
}
GRIDRAND_FN double cosh(detail::given<double> x) {
  return detail::mean_of_exps(lane::absolute(x.value), 1.0);
}

GRIDRAND_FN float asinh(detail::given<float> x) {
  return detail::any_asinh(x.value);
}
GRIDRAND_FN double asinh(detail::given<double> x) {
  return detail::any_asinh(x.value);
}

GRIDRAND_FN float acosh(detail::given<float> x) {
  return detail::any_acosh(x.value);
}
GRIDRAND_FN double acosh(detail::given<double> x) {
  return detail::any_acosh(x.value);
}

GRIDRAND_FN float atanh(detail::given<float> x) {
  return detail::any_atanh(x.value);
}
GRIDRAND_FN double atanh(detail::given<double> x) {
  return detail::any_atanh(x.value);
}

}  // namespace math
}  // namespace gridrand
