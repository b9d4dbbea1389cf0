// log1p, expm1 and tanh: the functions that keep the digits of a small argument.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/pow.hpp>
#include <gridrand/math/tables/tanh.hpp>

namespace gridrand {
namespace detail {

/// Whether x + x^2 rounds to x. Returning x itself then keeps a zero's sign.
template <class T>
GRIDRAND_FN bool is_negligible(T x) {
  return lane::as_bits(lane::absolute(x)) < lane::as_bits(by_width<T>(0x1p-25F, 0x1p-54));
}

template <class T>
GRIDRAND_FN T any_log1p(T x) {
  using namespace lane;
  const twofold<T> sum = exact_sum_of_any(x, T{1});
  if (GRIDRAND_SELDOM(!is_below(T{-1}, x) || !is_below(x, T{0x1p60}))) return any_log(sum.high);
  const twofold<T> near = twofold_log(sum.high);
  return select(is_negligible(x), x, add(near.high, add(near.low, div(sum.low, sum.high))));
}

template <class T>
GRIDRAND_FN T any_expm1(T x) {
  return lane::select(is_negligible(x) || is_nan(x), x, expm1(x));
}

template <class T>
GRIDRAND_FN T any_tanh(T x) {
  using namespace lane;
  const T size = absolute(x);
  const T square = mul(size, size);
  constexpr auto coefficients = by_width<T>(tanh_f32_coefficients(), tanh_f64_coefficients());
  return flipped_if(has_sign(x), is_below(size, T{0.625})
                                     ? fma(mul(size, square), horner(coefficients, square), size)
                                     : sub(T{1}, div(T{2}, add(any_exp(add(size, size)), T{1}))));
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
