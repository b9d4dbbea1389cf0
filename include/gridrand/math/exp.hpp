// The exponential function, with the same bits on every back end.
#pragma once

#include <gridrand/math/log.hpp>
#include <gridrand/math/tables/exp.hpp>

namespace gridrand {
namespace detail {

/// e^x = (1 + excess) * 2^n, where the lowest bits of `carried` are n + Offset.
template <class F>
struct reduced_exp {
  F excess;
  F carried;
};

template <int Offset, class F>
GRIDRAND_FN reduced_exp<F> reduce_exp(F x) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  // Adding this rounds to a whole number. An even offset leaves ties as they are.
  constexpr auto half_of_hidden_bit = format::smallest_normal / 2;
  constexpr auto carrier = static_cast<T>(3 * half_of_hidden_bit + Offset);
  const F sum = fma(x, static_cast<T>(0x1.71547652B82FEp0), carrier);
  const F n = sub(sum, carrier);
  constexpr T rest_of_ln_two = by_width<T>(-0x1.05C61p-29F, 0x1.ABC9E3B39803Fp-56);
  const F r = fma(n, -rest_of_ln_two, fma(n, -T{ln_two<T>}, x));
  const F square = mul(r, r);
  constexpr auto coefficients = by_width<T>(exp_f32_coefficients(), exp_f64_coefficients());
  return {fma(polynomial(coefficients, r, square), square, r), sum};
}

/// e^x = (1 + excess) * first * second. Two powers of two reach twice as far as one could.
template <class F>
struct exp_parts {
  F excess;
  F first;
  F second;
};

/// How far x can go while some real times e^x is normal.
template <class T>
inline constexpr T exp_reach = by_width<T>(175.0F, 1416.0);

/// x must be within exp_reach. A NaN makes `excess` one.
template <class F>
GRIDRAND_FN exp_parts<F> split_exp(F x) {
  using namespace lane;
  using format = real_format<element<F>>;
  const reduced_exp<F> reduced = reduce_exp<2 * format::bias>(x);
  const auto first = as_bits(reduced.carried) >> 1 << format::fraction_bits;
  return {reduced.excess, as_real(first),
          as_real((as_bits(reduced.carried) << format::fraction_bits) - first)};
}

/// factor * e^x, which underflows or overflows only if the product does. At x = 0 it is exact.
template <class F>
GRIDRAND_FN F exp_times(F factor, F x) {
  using namespace lane;
  constexpr element<F> reach = exp_reach<element<F>>;
  const exp_parts<F> parts = split_exp(clamp(x, -reach, reach));
  return mul(mul(fma(parts.excess, factor, factor), parts.first), parts.second);
}

/// e^x - 1.
template <class F>
GRIDRAND_FN F expm1(F x) {
  using namespace lane;
  using T = element<F>;
  constexpr T reach = exp_reach<T>;
  const exp_parts<F> parts = split_exp(clamp(x, -reach, reach));
  // The second power of two is kept out until the end, so that only the result can overflow.
  const F reciprocal = as_real(~as_bits(parts.second) + (2 * real_format<T>::one + 1));
  return mul(fma(parts.excess, parts.first, sub(parts.first, reciprocal)), parts.second);
}

/// Below this size e^x is normal.
template <class T>
inline constexpr T normal_exp_reach = by_width<T>(87.0F, 708.0);

/// exp_times(1, x) within that reach, where the two exact products are one addition to the
/// exponent.
template <class F>
GRIDRAND_FN F near_exp(F x) {
  using namespace lane;
  using T = element<F>;
  const reduced_exp<F> reduced = reduce_exp<0>(x);
  return as_real(as_bits(add(reduced.excess, T{1})) +
                 (as_bits(reduced.carried) << real_format<T>::fraction_bits));
}

/// exp_times(1, x), and NaN for NaN.
template <class F>
GRIDRAND_FN F far_exp(F x) {
  const auto is_undefined = is_nan(x);
  if (alone(is_undefined)) return not_a_number<lane::element<F>>();
  return nan_if(is_undefined, exp_times(F{1}, x));
}

/// The same bits, by the quickest way.
template <class F>
GRIDRAND_FN F any_exp(F x) {
  using namespace lane;
  using T = element<F>;
  // A GPU would rather clamp than branch.
  if constexpr (is_same<F, float> && clamp_keeps_nan) {
    const exp_parts<T> parts = split_exp(clamp_keeping_nan(x, -exp_reach<T>, +exp_reach<T>));
    return mul(fma(parts.excess, parts.first, parts.first), parts.second);
  }
  if (GRIDRAND_USUALLY(
          every(less(signed_bits(magnitude(opaque(x))), signed_bits(T{normal_exp_reach<T>}))))) {
    return opaque(near_exp(x));
  }
  return far_exp(x);
}

}  // namespace detail

namespace math {

/// e^x, within 2 ulp.
GRIDRAND_FN float exp(float x) {
  return detail::any_exp(x);
}
GRIDRAND_FN double exp(double x) {
  return detail::any_exp(x);
}

}  // namespace math
}  // namespace gridrand
