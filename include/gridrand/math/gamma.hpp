// The gamma function and its logarithm, with the same bits on every back end.
#pragma once

#include <gridrand/math/near_zero.hpp>
#include <gridrand/math/tables/gamma.hpp>

namespace gridrand {
namespace detail {

/// ln Gamma(2 + t), for t from -1/2 to 1/2.
template <class T>
GRIDRAND_FN twofold<T> log_gamma_near_two(T t) {
  constexpr twofold<T> slope = twofold_of<T>(0x1.B0EE6072093CEp-2, 0x1.6CB90701FBFABp-58);
  constexpr auto coefficients =
      by_width<T>(log_gamma_f32_coefficients(), log_gamma_f64_coefficients());
  return product_of<T>(sum_of(slope, exact_product(t, horner(coefficients, t))), {t, 0});
}

/// ln Gamma(x) from 8 on: (x - 1/2) (ln x - 1) + (ln(2 pi) - 1) / 2, and the rest of Stirling's
/// series. Where that overflows, the high part is infinite or NaN.
template <class T>
GRIDRAND_FN twofold<T> far_log_gamma(T x) {
  using namespace lane;
  constexpr twofold<T> offset = twofold_of<T>(0x1.ACFE390C97D69p-2, 0x1.3494BC9001442p-56);
  constexpr auto coefficients =
      by_width<T>(stirling_f32_coefficients(), stirling_f64_coefficients());
  const T reciprocal = div(T{1}, x);
  const T rest = mul(reciprocal, horner(coefficients, mul(reciprocal, reciprocal)));
  return sum_of(product_of(exact_sum_of_any(x, T{-0.5}), sum_of<T>(twofold_log(x), {-1, 0})),
                plus_low(exact_sum(offset.high, rest), offset.low));
}

/// Gamma(x) is e^exponent times the product, or over it.
template <class T>
struct gamma_factors {
  twofold<T> exponent;
  twofold<T> product;
  bool divides;
};

/// For a finite x that is no pole and is not negligible. Within `reach` of 0, which must be 8 or
/// more, it steps from 2 + t to x by Gamma(x + 1) = x Gamma(x), which leaves a whole x an
/// exponent of 0.
template <class T>
GRIDRAND_FN gamma_factors<T> split_gamma(T x, T reach) {
  using namespace lane;
  const T below = any_floor(x);
  const T whole = add(below, select(is_below(sub(x, below), T{0.5}), T{0}, T{1}));
  const T t = sub(x, whole);
  if (is_below(absolute(x), reach)) {
    const int n = static_cast<int>(whole);
    twofold<T> product{1, 0};
    GRIDRAND_ROLLED
    for (int k = n < 2 ? n : 2; k < (n < 2 ? 2 : n); ++k) {
      product = product_of(product, exact_sum(static_cast<T>(k), t));
    }
    return {log_gamma_near_two(t), product, n < 2};
  }
  const twofold<T> far = far_log_gamma(absolute(x));
  if (!has_sign(x)) return {far, {1, 0}, false};
  // Gamma(x) Gamma(-x) is pi / (-x sin(pi x)), and pi / sin(pi t) is
  // Gamma(2 + t) Gamma(2 - t) / (t (1 + t) (1 - t)).
  const twofold<T> pair = sum_of(log_gamma_near_two(t), log_gamma_near_two(negated(t)));
  const twofold<T> product = product_of(
      exact_product(negated(x), t), product_of(exact_sum(T{1}, t), exact_sum(T{1}, negated(t))));
  const T half = mul(whole, T{0.5});
  return {sum_of(pair, flipped_if(true, far)),
          flipped_if(!is_equal(any_floor(half), half), product), true};
}

/// Whether x is -0, a negative whole number or minus infinity.
template <class T>
GRIDRAND_FN bool is_negative_whole(T x) {
  return has_sign(x) && lane::is_equal(any_floor(x), x);
}

template <class T>
GRIDRAND_FN T any_lgamma(T x) {
  using namespace lane;
  const T infinity = opaque(as_real(real_format<T>::infinity));
  if (GRIDRAND_SELDOM(!is_finite(x))) return absolute(x);
  if (GRIDRAND_SELDOM(is_negative_whole(x))) return infinity;
  if (GRIDRAND_SELDOM(is_negligible(x))) return negated(any_log(absolute(x)));
  const gamma_factors<T> factors = split_gamma(x, T{8});
  if (is_not_above(T{8}, x))
    return select(is_finite(factors.exponent.high), factors.exponent.high, infinity);
  const twofold<T> size = flipped_if(has_sign(factors.product.high), factors.product);
  return sum_of(factors.exponent, flipped_if(factors.divides, twofold_log(size))).high;
}

template <class T>
GRIDRAND_FN T any_tgamma(T x) {
  using namespace lane;
  if (GRIDRAND_SELDOM(is_negligible(x))) return div(T{1}, x);
  if (GRIDRAND_SELDOM(is_nan(x) || is_negative_whole(x))) return not_a_number<T>();
  // The steps reach every factorial that a T can hold, and the result overflows well before 200.
  const gamma_factors<T> factors = split_gamma(at_most(x, T{200}), by_width<T>(15.0F, 24.0));
  const twofold<T> factor =
      factors.divides ? quotient_of<T>({1, 0}, factors.product) : factors.product;
  return clamped_exp_times(factor, factors.exponent);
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
