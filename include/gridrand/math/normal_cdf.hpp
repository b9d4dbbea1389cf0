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
template <class F>
GRIDRAND_FN F scaled_erfc(F given, twofold<lane::element<F>> scale) {
  using namespace lane;
  using T = element<F>;
  constexpr T k = by_width<T>(2.0F, 3.0);
  // Past this the result is 0 at either scale, and up to it exp's argument is in reach.
  const F size = at_most(absolute(given), by_width<T>(11.0F, 28.0) / scale.high);
  const twofold<F> x = product_of<F>({size, 0}, in_each<F>(scale));
  const twofold<F> q = quotient_of(plus_low(exact_sum_of_any<F>(x.high, -k), x.low),
                                   plus_low(exact_sum_of_any<F>(x.high, k), x.low));
  constexpr auto coefficients = by_width<T>(erfc_f32_coefficients(), erfc_f64_coefficients());
  const twofold<F> factor =
      quotient_of(exact_sum<F>(1, horner(coefficients, add(q.high, q.low))),
                  plus_low(exact_sum<F>(1, add(x.high, x.high)), add(x.low, x.low)));
  const F tail = twofold_exp_times(factor, product_of<F>(x, {negated(x.high), negated(x.low)}));
  return select(is_nan(given), given, select(has_sign(given), sub(F{2}, tail), tail));
}

template <class F>
GRIDRAND_FN F any_erfc(F x) {
  return scaled_erfc(x, {1, 0});
}

template <class F>
GRIDRAND_FN F any_erf(F x) {
  using namespace lane;
  constexpr auto coefficients =
      by_width<element<F>>(erf_f32_coefficients(), erf_f64_coefficients());
  const auto is_near = is_below(absolute(x), F{1});
  F result = x;
  if (any(is_near)) {
    result = fma(x, horner(coefficients, mul(x, x)), x);
    if (every(is_near)) return result;
  }
  return when(is_near, result, flipped_if(has_sign(x), sub(F{1}, any_erfc(absolute(x)))));
}

template <class F>
GRIDRAND_FN F any_normal_cdf(F x) {
  using namespace lane;
  constexpr auto root_of_half =
      twofold_of<element<F>>(0x1.6A09E667F3BCDp-1, -0x1.BDD3413B26456p-55);
  return mul(scaled_erfc(negated(x), root_of_half), F{0.5});
}

/// use(that row). Vectors have an overload, for a row in each lane.
template <class T, int N, class Use>
GRIDRAND_FN T with_row(const array<T, N>* table, unsigned_like<T> index, const Use& use) {
  return use.template of<N>(table[index]);
}

/// c[0] + c[1] + c[2] t + c[3] t^2 + ...
template <class F>
struct tail_series {
  F t;

  template <int N, class Row>
  [[nodiscard]] GRIDRAND_FN F of(const Row& c) const {
    using namespace lane;
    F sum = c[N - 1];
    GRIDRAND_UNROLL
    for (int i = N - 2; i > 0; --i) sum = fma(sum, t, c[i]);
    return add(c[0], sum);
  }
};

/// The x that a standard normal exceeds with this chance, which is above 0 and at most 1/4.
template <class F>
GRIDRAND_FN F tail_quantile(F tail) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  // As in normal_tail_f64, the exponent and the top fraction bit of w = -ln(tail) choose a piece.
  const twofold<F> logarithm = twofold_log(tail);
  constexpr int piece_shift = format::fraction_bits - 1;
  const auto piece = as_bits(negated(logarithm.high)) >> piece_shift;
  const F middle = as_real((piece + piece + 1) << (piece_shift - 1));
  const F t = sub(sub(negated(logarithm.high), middle), logarithm.low);
  return with_row(by_width<T>(probit_f32_tails(), probit_f64_tails()),
                  piece - (format::one >> piece_shift), tail_series<F>{t});
}

template <class F>
GRIDRAND_FN F any_inverse_normal_cdf(F p) {
  using namespace lane;
  using T = element<F>;
  const auto is_lower = is_below(p, F{0.5});
  const F tail = select(is_lower, p, sub(F{1}, p));
  const auto is_central = is_below(F{0.25}, tail);
  F result = p;
  if (any(is_central)) {
    const F q = sub(p, T{0.5});
    constexpr auto c = by_width<T>(probit_f32_coefficients(), probit_f64_coefficients());
    result = fma(q, T{2.5}, mul(q, horner(c, mul(q, q))));
    if (every(is_central)) return result;
  }
  const auto is_inside = is_below(F{0}, tail);
  const auto is_tail = both(is_inside, inverse(is_central));
  if (GRIDRAND_USUALLY(any(is_tail))) {
    const F size = tail_quantile(when(is_tail, tail, T{0.25}));
    result = when(is_tail, flipped_if(is_lower, size), result);
    if (GRIDRAND_USUALLY(every(is_inside))) return result;
  }
  const F end = flipped_if(is_lower, infinite<F>());
  return when(is_inside, result, nan_if(inverse(is_equal(tail, F{0})), end));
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
  return detail::any_erfc(x.value);
}
GRIDRAND_FN double erfc(detail::given<double> x) {
  return detail::any_erfc(x.value);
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
