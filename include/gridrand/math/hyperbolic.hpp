// sinh, cosh and the inverse hyperbolic functions, with the same bits on every back end. tanh is in
// near_zero.hpp.
#pragma once

#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/tables/hyperbolic.hpp>

namespace gridrand {
namespace detail {

/// (e^size + sign * e^-size) / 2, which overflows only if the result does.
template <class F>
GRIDRAND_FN F mean_of_exps(F size, F sign) {
  using namespace lane;
  const F half = exp_times(F{0.5}, size);
  return select(is_nan(size), size, fma(sign, div(F{0.25}, half), half));
}

template <class F>
GRIDRAND_FN F any_sinh(F x) {
  using namespace lane;
  const F size = absolute(x);
  const auto is_near = is_below(size, F{1});
  F result = x;
  if (any(is_near)) {
    constexpr auto coefficients =
        by_width<element<F>>(sinh_f32_coefficients(), sinh_f64_coefficients());
    const F square = mul(x, x);
    result = fma(mul(x, square), horner(coefficients, square), x);
    if (every(is_near)) return result;
  }
  return when(is_near, result, flipped_if(has_sign(x), mean_of_exps(size, F{-1})));
}

template <class F>
GRIDRAND_FN F any_cosh(F x) {
  return mean_of_exps(lane::absolute(x), F{1});
}

/// ln(x + sqrt(x^2 + offset)), for an offset of 1 or -1 and an x that leaves the result positive
/// or 0. An infinity or a NaN is passed on.
template <class F>
GRIDRAND_FN F hyperbolic_angle(F x, F offset) {
  using namespace lane;
  const auto is_usual = is_below(x, F{0x1p30});
  F result = x;
  if (GRIDRAND_USUALLY(any(is_usual))) {
    const twofold<F> root = square_root_of(sum_of<F>(exact_product(x, x), {offset, 0}));
    result = nearest_to(twofold_log(sum_of<F>({x, 0}, root)));
    if (GRIDRAND_USUALLY(every(is_usual))) return result;
  }
  // The square could overflow, and the offset is lost in it.
  constexpr auto ln2 = twofold_ln_two<element<F>>();
  return when(is_usual, result,
              when(is_finite(x), sum_of(twofold_log(x), in_each<F>(ln2)).high, x));
}

template <class F>
GRIDRAND_FN F any_asinh(F x) {
  using namespace lane;
  const auto is_tiny = is_negligible(mul(x, x));
  if (alone(is_tiny)) return x;
  return when(is_tiny, x, flipped_if(has_sign(x), hyperbolic_angle(absolute(x), F{1})));
}

template <class F>
GRIDRAND_FN F any_acosh(F x) {
  using namespace lane;
  const auto is_outside = is_below(x, F{1});
  if (alone(is_outside)) return not_a_number<element<F>>();
  return nan_if(is_outside, hyperbolic_angle(x, F{-1}));
}

template <class F>
GRIDRAND_FN F any_atanh(F x) {
  using namespace lane;
  const auto is_tiny = is_negligible(mul(x, x));
  if (alone(is_tiny)) return x;
  const auto is_inside = is_below(absolute(x), F{1});
  F result = x;
  if (GRIDRAND_USUALLY(any(is_inside))) {
    const twofold<F> ratio = quotient_of(exact_sum<F>(1, x), exact_sum<F>(1, negated(x)));
    result = when(is_tiny, x, mul(nearest_to(twofold_log(ratio)), F{0.5}));
    if (GRIDRAND_USUALLY(every(is_inside))) return result;
  }
  const F pole = flipped_if(has_sign(x), infinite<F>());
  return when(is_inside, result, nan_if(inverse(is_equal(absolute(x), F{1})), pole));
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
  return detail::any_cosh(x.value);
}
GRIDRAND_FN double cosh(detail::given<double> x) {
  return detail::any_cosh(x.value);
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
