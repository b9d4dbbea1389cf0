// erf, erfc, the normal distribution function and its inverse, with the same bits on every back
// end. Each keeps its relative accuracy to the end of the tail.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/pow.hpp>
#include <gridrand/math/tables/normal_cdf.hpp>

namespace gridrand {
namespace detail {

/// erfc(size * scale), or of its negative. (1 + 2x) e^(x^2) erfc(x) stays near 1, and is a
/// polynomial in (x - k) / (x + k): Shepherd and Laframboise, "Chebyshev approximation of
/// (1 + 2x) exp(x^2) erfc x in 0 <= x < infinity" (1981).
template <class T>
GRIDRAND_FN T scaled_erfc(T given, twofold<T> scale) {
  using namespace lane;
  constexpr T k = by_width<T>(2.0F, 3.0);
  // Past this the result is 0 at either scale, and up to it exp's argument is in reach.
  const T size = at_most(absolute(given), by_width<T>(11.0F, 28.0) / scale.high);
  const twofold<T> x = product_of<T>({size, 0}, scale);
  const twofold<T> q = quotient_of(plus_low(exact_sum_of_any(x.high, -k), x.low),
                                   plus_low(exact_sum_of_any(x.high, k), x.low));
  constexpr auto coefficients = by_width<T>(erfc_f32_coefficients(), erfc_f64_coefficients());
  const twofold<T> factor =
      quotient_of(exact_sum(T{1}, horner(coefficients, add(q.high, q.low))),
                  plus_low(exact_sum(T{1}, add(x.high, x.high)), add(x.low, x.low)));
  const T tail = twofold_exp_times(factor, product_of<T>(x, {negated(x.high), negated(x.low)}));
  return select(is_nan(given), given, select(has_sign(given), sub(T{2}, tail), tail));
}

template <class T>
GRIDRAND_FN T any_erf(T x) {
  using namespace lane;
  constexpr auto coefficients = by_width<T>(erf_f32_coefficients(), erf_f64_coefficients());
  if (is_below(absolute(x), T{1})) return fma(x, horner(coefficients, mul(x, x)), x);
  return flipped_if(has_sign(x), sub(T{1}, scaled_erfc<T>(absolute(x), {1, 0})));
}

template <class T>
GRIDRAND_FN T any_normal_cdf(T x) {
  constexpr twofold<T> root_of_half = twofold_of<T>(0x1.6A09E667F3BCDp-1, -0x1.BDD3413B26456p-55);
  return lane::mul(scaled_erfc(lane::negated(x), root_of_half), T{0.5});
}

template <class T>
GRIDRAND_FN T any_inverse_normal_cdf(T p) {
  using namespace lane;
  using format = real_format<T>;
  const T tail = select(is_below(p, T{0.5}), p, sub(T{1}, p));
  if (is_below(T{0.25}, tail)) {
    const T q = sub(p, T{0.5});
    constexpr auto c = by_width<T>(probit_f32_coefficients(), probit_f64_coefficients());
    return fma(q, T{2.5}, mul(q, horner(c, mul(q, q))));
  }
  if (GRIDRAND_SELDOM(!is_below(T{0}, tail))) {
    if (!is_equal(tail, T{0})) return not_a_number<T>();
    return flipped_if(is_equal(p, T{0}), as_real(format::infinity));
  }
  // As in normal_tail_f64, the exponent and the top fraction bit of w = -ln(tail) choose a piece.
  const twofold<T> logarithm = twofold_log(tail);
  constexpr int piece_shift = format::fraction_bits - 1;
  const auto piece = as_bits(negated(logarithm.high)) >> piece_shift;
  const T middle = as_real((2 * piece + 1) << (piece_shift - 1));
  const T t = sub(sub(negated(logarithm.high), middle), logarithm.low);
  const auto& c =
      by_width<T>(probit_f32_tails(), probit_f64_tails())[piece - (format::one >> piece_shift)];
  constexpr int last = sizeof c / sizeof c[0] - 1;
  T sum = c[last];
  GRIDRAND_UNROLL
  for (int i = last - 1; i > 0; --i) sum = fma(sum, t, c[i]);
  return flipped_if(is_below(p, T{0.5}), add(c[0], sum));
}

}  // namespace detail

namespace math {

GRIDRAND_FN float erf(detail::given<float> x) {
  return detail::any_erf(x.value);
}
GRIDRAND_FN double erf(detail::given<double> x) {
  return detail::any_erf(x.value);
}

GRIDRAND_FN float erfc(detail::given<float> x) {
  return detail::scaled_erfc<float>(x.value, {1, 0});
}
GRIDRAND_FN double erfc(detail::given<double> x) {
  return detail::scaled_erfc<double>(x.value, {1, 0});
}

/// The chance that a standard normal is below x.
GRIDRAND_FN float normal_cdf(detail::given<float> x) {
  return detail::any_normal_cdf(x.value);
}
GRIDRAND_FN double normal_cdf(detail::given<double> x) {
  return detail::any_normal_cdf(x.value);
}

/// The x whose normal_cdf is p: infinite at 0 and 1, and NaN beyond them.
GRIDRAND_FN float inverse_normal_cdf(detail::given<float> p) {
  return detail::any_inverse_normal_cdf(p.value);
}
GRIDRAND_FN double inverse_normal_cdf(detail::given<double> p) {
  return detail::any_inverse_normal_cdf(p.value);
}

}  // namespace math
}  // namespace gridrand
