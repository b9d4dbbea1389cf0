// log1p, expm1 and tanh: the functions that keep the digits of a small argument.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/pow.hpp>
#include <gridrand/math/tables/tanh.hpp>

namespace gridrand {
namespace detail {

/// Whether x + x^2 rounds to x. Returning x itself then keeps a zero's sign.
template <class F>
GRIDRAND_FN lane::mask_of<F> is_negligible(F x) {
  return lane::is_smaller(x, by_width<lane::element<F>>(0x1p-25F, 0x1p-54));
}

template <class F>
GRIDRAND_FN F any_log1p(F x) {
  using namespace lane;
  const twofold<F> sum = exact_sum_of_any<F>(x, 1);
  const auto is_usual = both(is_below(F{-1}, x), is_below(x, F{0x1p60}));
  F result = x;
  if (GRIDRAND_USUALLY(any(is_usual))) {
    const twofold<F> of_high = twofold_log(sum.high);
    result =
        select(is_negligible(x), x, add(of_high.high, add(of_high.low, div(sum.low, sum.high))));
    if (GRIDRAND_USUALLY(every(is_usual))) return result;
  }
  return when(is_usual, result, any_log(sum.high));
}

template <class F>
GRIDRAND_FN F any_expm1(F x) {
  using namespace lane;
  return select(either(is_negligible(x), is_nan(x)), x, expm1(x));
}

template <class F>
GRIDRAND_FN F positive_tanh(F size) {
  using namespace lane;
  using T = element<F>;
  const auto is_near = is_below(size, F{0.625});
  F result = size;
  if (any(is_near)) {
    constexpr auto coefficients = by_width<T>(tanh_f32_coefficients(), tanh_f64_coefficients());
    const F square = mul(size, size);
    result = fma(mul(size, square), horner(coefficients, square), size);
    if (every(is_near)) return result;
  }
  return when(is_near, result, sub(F{1}, div(F{2}, add(any_exp(add(size, size)), T{1}))));
}

template <class F>
GRIDRAND_FN F any_tanh(F x) {
  return flipped_if(has_sign(x), positive_tanh(lane::absolute(x)));
}

}  // namespace detail

namespace math {

/// ln(1 + x).
GRIDRAND_FN float log1p(detail::given<float> x) {
  return detail::any_log1p(x.value);
}
GRIDRAND_FN double log1p(detail::given<double> x) {
  return detail::any_log1p(x.value);
}

/// e^x - 1.
GRIDRAND_FN float expm1(detail::given<float> x) {
  return detail::any_expm1(x.value);
}
GRIDRAND_FN double expm1(detail::given<double> x) {
  return detail::any_expm1(x.value);
}

GRIDRAND_FN float tanh(detail::given<float> x) {
  return detail::any_tanh(x.value);
}
GRIDRAND_FN double tanh(detail::given<double> x) {
  return detail::any_tanh(x.value);
}

}  // namespace math
}  // namespace gridrand
