// The natural logarithm, with the same bits on every back end. It needs no table and no division.
#pragma once

#include <gridrand/core/real_format.hpp>
#include <gridrand/math/polynomial.hpp>
#include <gridrand/math/tables/log.hpp>

namespace gridrand {
namespace detail {

/// The bits above the fraction, less Bias, as a real.
template <int Bias, class U>
GRIDRAND_FN auto exponent_field(U bits) {
  using namespace lane;
  using T = real_like<element<U>>;
  using format = real_format<T>;
  // An integer placed in the fraction bits of 2^fraction_bits is added to it: a free conversion.
  const T carrier = power_of_two<T>(format::fraction_bits);
  return sub(as_real((bits >> format::fraction_bits) + as_bits(carrier)),
             static_cast<T>(format::smallest_normal + Bias));
}

/// ln(2^exponent * (1 + f)), given the polynomial for (ln(1 + f) - f) / f^2 over the range of f.
template <class F, class T, int N>
GRIDRAND_FN F log_of(F exponent, F f, const array<T, N>& coefficients) {
  using namespace lane;
  const F square = mul(f, f);
  const F log1p = fma(polynomial(coefficients, f, square), square, f);
  return fma(exponent, static_cast<T>(0x1.62E42FEFA39EFp-1), log1p);
}

template <class T>
GRIDRAND_FN T any_log(T x) {
  using namespace lane;
  using format = real_format<T>;
  using word = typename format::word;
  const auto order = ordinal(x);
  const auto bits = static_cast<word>(order);
  if (order == 0) return as_real(format::sign | format::infinity);
  if (bits > format::infinity) return not_a_number<T>();
  if (bits == format::infinity) return x;
  // A subnormal is its bits times a power of two; going by way of the integer survives flushing.
  const bool subnormal = bits < format::smallest_normal;
  const word normal = as_bits(subnormal ? signed_to_real(bits) : x);

  // x = 2^exponent * (1 + fraction), with the fraction in about [-1/3, 1/3). The f64 constant has
  // no low word, so a GPU works on the high word alone.
  constexpr word two_thirds = by_width<T>(u32{0x3F2AAAAB}, u64{0x3FE5555500000000});
  const word shifted = normal + (format::one - two_thirds);
  T exponent = exponent_field<format::bias>(shifted);
  if (subnormal) exponent = sub(exponent, T{format::bias + format::fraction_bits - 1});
  const T fraction = sub(as_real((shifted & format::fraction_mask) + two_thirds), T{1});
  constexpr auto coefficients = by_width<T>(log_f32_coefficients(), log_f64_coefficients());
  return log_of(exponent, fraction, coefficients);
}

}  // namespace detail

namespace math {

/// ln x, within 2 ulp. Zero gives minus infinity and a negative x NaN. These are not templates so
/// that an unqualified call is ambiguous, and never quietly goes to the C library's.
GRIDRAND_FN float log(float x) {
  return detail::any_log(x);
}
GRIDRAND_FN double log(double x) {
  return detail::any_log(x);
}

}  // namespace math
}  // namespace gridrand
