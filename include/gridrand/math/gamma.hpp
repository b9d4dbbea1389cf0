// The gamma function and its logarithm, with the same bits on every back end.
#pragma once

#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/tables/gamma.hpp>

namespace gridrand {
namespace detail {

/// ln Gamma(2 + t), for t from -1/2 to 1/2.
template <class F>
GRIDRAND_FN twofold<F> log_gamma_near_two(F t) {
  using T = lane::element<F>;
  constexpr twofold<T> slope = twofold_of<T>(0x1.B0EE6072093CEp-2, 0x1.6CB90701FBFABp-58);
  constexpr auto coefficients =
      by_width<T>(log_gamma_f32_coefficients(), log_gamma_f64_coefficients());
  return product_of<F>(sum_of(in_each<F>(slope), exact_product(t, horner(coefficients, t))),
                       {t, 0});
}

/// ln Gamma(x) from 8 on: (x - 1/2) (ln x - 1) + (ln(2 pi) - 1) / 2, and the rest of Stirling's
/// series. Where that overflows, the high part is infinite or NaN.
template <class F>
GRIDRAND_FN twofold<F> far_log_gamma(F x) {
  using namespace lane;
  using T = element<F>;
  constexpr twofold<T> offset = twofold_of<T>(0x1.ACFE390C97D69p-2, 0x1.3494BC9001442p-56);
  constexpr auto coefficients =
      by_width<T>(stirling_f32_coefficients(), stirling_f64_coefficients());
  const F reciprocal = div(F{1}, x);
  const F rest = mul(reciprocal, horner(coefficients, mul(reciprocal, reciprocal)));
  return sum_of(product_of(exact_sum_of_any(x, F{-0.5}), sum_of<F>(twofold_log(x), {-1, 0})),
                plus_low(exact_sum<F>(offset.high, rest), offset.low));
}

/// Gamma(x) is e^exponent times the product, or over it.
template <class F>
struct gamma_factors {
  twofold<F> exponent;
  twofold<F> product;
  lane::mask_of<F> divides;
};

/// It is right for a finite x that is no pole and is not negligible. Within `reach` of 0, which
/// must be 8 or more, it steps from 2 + t to x by Gamma(x + 1) = x Gamma(x), which leaves a whole x
/// an exponent of 0.
template <class F>
GRIDRAND_FN gamma_factors<F> split_gamma(F x, lane::element<F> reach) {
  using namespace lane;
  const F below = any_floor(x);
  const F whole = add(below, select(is_below(sub(x, below), F{0.5}), F{0}, F{1}));
  const F t = sub(x, whole);
  const auto is_near = is_smaller(x, reach);
  gamma_factors<F> factors{{0, 0}, {1, 0}, has_sign(x)};
  if (any(is_near)) {
    const F nearest = when(is_near, whole, F{2});
    const F end = at_least(nearest, F{2});
    F k = at_most(nearest, F{2});
    GRIDRAND_ROLLED
    for (bool goes_on = any(less(k, end)); goes_on; goes_on = any(less(k, end))) {
      factors.product =
          one_of(less(k, end), product_of(factors.product, exact_sum(k, t)), factors.product);
      k = add(k, F{1});
    }
    factors.exponent = log_gamma_near_two(t);
    factors.divides = either(factors.divides, less(nearest, F{2}));
    if (every(is_near)) return factors;
  }
  const twofold<F> by_stirling = far_log_gamma(absolute(x));
  factors.exponent = one_of(is_near, factors.exponent, by_stirling);
  const auto is_reflected = both(inverse(is_near), has_sign(x));
  if (!any(is_reflected)) return factors;
  // Gamma(x) Gamma(-x) is pi / (-x sin(pi x)), and pi / sin(pi t) is
  // Gamma(2 + t) Gamma(2 - t) / (t (1 + t) (1 - t)).
  const twofold<F> pair = sum_of(log_gamma_near_two(t), log_gamma_near_two(negated(t)));
  const twofold<F> product = product_of(
      exact_product(negated(x), t), product_of(exact_sum<F>(1, t), exact_sum<F>(1, negated(t))));
  const auto is_odd = inverse(is_whole(mul(whole, F{0.5})));
  return {
      one_of(is_reflected, sum_of(pair, flipped_if(is_reflected, by_stirling)), factors.exponent),
      one_of(is_reflected, flipped_if(is_odd, product), factors.product), factors.divides};
}

/// Whether x is -0, a negative whole number or minus infinity.
template <class F>
GRIDRAND_FN lane::mask_of<F> is_negative_whole(F x) {
  using namespace lane;
  const auto is_negative = has_sign(x);
  return any(is_negative) ? both(is_negative, is_whole(x)) : is_negative;
}

/// Where split_gamma is right.
template <class F>
GRIDRAND_FN F usual_lgamma(F x) {
  using namespace lane;
  const gamma_factors<F> factors = split_gamma(x, 8);
  const auto is_far = is_not_above(F{8}, x);
  F result = x;
  if (any(is_far)) {
    result = select(is_finite(factors.exponent.high), factors.exponent.high, infinite<F>());
    if (every(is_far)) return result;
  }
  const twofold<F> size = flipped_if(has_sign(factors.product.high), factors.product);
  return when(is_far, result,
              sum_of(factors.exponent, flipped_if(factors.divides, twofold_log(size))).high);
}

template <class F>
GRIDRAND_FN F any_lgamma(F x) {
  using namespace lane;
  const auto is_number = is_finite(x);
  if (GRIDRAND_SELDOM(alone(inverse(is_number)))) return absolute(x);
  const auto is_pole = is_negative_whole(x);
  if (GRIDRAND_SELDOM(alone(is_pole))) return infinite<F>();
  const auto is_tiny = is_negligible(x);
  F result = x;
  if (GRIDRAND_USUALLY(!every(is_tiny))) {
    result = usual_lgamma(x);
    if (GRIDRAND_USUALLY(every(both(is_number, inverse(either(is_pole, is_tiny)))))) return result;
  }
  result = when(is_tiny, negated(any_log(absolute(x))), result);
  return when(is_number, when(is_pole, infinite<F>(), result), absolute(x));
}

template <class F>
GRIDRAND_FN F any_tgamma(F x) {
  using namespace lane;
  using T = element<F>;
  const auto is_tiny = is_negligible(x);
  if (GRIDRAND_SELDOM(alone(is_tiny))) return div(F{1}, x);
  const auto is_undefined = either(is_nan(x), is_negative_whole(x));
  if (GRIDRAND_SELDOM(alone(is_undefined))) return not_a_number<T>();
  // The steps reach every factorial that a T can hold, and the result overflows well before 200.
  const gamma_factors<F> factors = split_gamma(at_most(x, F{200}), by_width<T>(15.0F, 24.0));
  twofold<F> factor = factors.product;
  if (any(factors.divides))
    factor = one_of(factors.divides, quotient_of<F>({1, 0}, factor), factor);
  return when(is_tiny, div(F{1}, x),
              nan_if(is_undefined, clamped_exp_times(factor, factors.exponent)));
}

}  // namespace detail

namespace math {

/// ln |Gamma(x)|. It has zeros below -2, and there its error is absolute. It sets no `signgam`.
GRIDRAND_FN float lgamma(detail::given<float> x) {
  return detail::any_lgamma(x.value);
}
GRIDRAND_FN double lgamma(detail::given<double> x) {
  return detail::any_lgamma(x.value);
}

/// Gamma(x). At a whole x it is (x - 1)!, exactly if the type can hold that.
GRIDRAND_FN float tgamma(detail::given<float> x) {
  return detail::any_tgamma(x.value);
}
GRIDRAND_FN double tgamma(detail::given<double> x) {
  return detail::any_tgamma(x.value);
}

}  // namespace math
}  // namespace gridrand
