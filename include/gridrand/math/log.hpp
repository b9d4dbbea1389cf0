// The natural logarithm, with the same bits on every back end. It needs no table and no division.
#pragma once

#include <gridrand/core/real_format.hpp>
#include <gridrand/math/polynomial.hpp>
#include <gridrand/math/tables/log.hpp>

namespace gridrand {
namespace detail {

/// The number 2^exponent * (1 + fraction), with the fraction in about [-1/3, 1/3).
template <class F>
struct log_argument {
  F exponent;
  F fraction;
};

/// Splits a positive normal number, exactly.
template <class F>
GRIDRAND_FN log_argument<F> split_for_log(F x) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  // The f64 constant has no low word, so a GPU works on the high word alone.
  constexpr auto two_thirds = by_width<T>(u32{0x3F2AAAAB}, u64{0x3FE5555500000000});
  const auto shifted = as_bits(x) + (format::one - two_thirds);
  // An integer placed in the fraction bits of 2^fraction_bits is added to it: a free conversion.
  const T carrier = power_of_two<T>(format::fraction_bits);
  constexpr auto biased_carrier = static_cast<T>(format::smallest_normal + format::bias);
  return {sub(as_real((shifted >> format::fraction_bits) + as_bits(carrier)), biased_carrier),
          sub(as_real((shifted & format::fraction_mask) + two_thirds), T{1})};
}

template <class F>
GRIDRAND_FN F log_of(const log_argument<F>& x) {
  using namespace lane;
  using T = element<F>;
  constexpr auto coefficients = by_width<T>(log_f32_coefficients(), log_f64_coefficients());
  const F square = mul(x.fraction, x.fraction);
  const F log1p = fma(math::polynomial(coefficients, x.fraction, square), square, x.fraction);
  return fma(x.exponent, static_cast<T>(0x1.62E42FEFA39EFp-1), log1p);
}

}  // namespace detail

namespace math {

/// ln x for a float or a double, within 2 ulp. Zero gives minus infinity and a negative x NaN.
template <class T>
GRIDRAND_FN T log(T x) {
  using format = detail::real_format<T>;
  using word = typename format::word;
  const auto order = detail::ordinal(x);
  const auto bits = static_cast<word>(order);
  if (order == 0) return as_real(format::sign | format::infinity);
  if (bits > format::infinity) return detail::not_a_number<T>();
  if (bits == format::infinity) return x;
  // A subnormal is its bits times a power of two; going by way of the integer survives flushing.
  const bool subnormal = bits < format::smallest_normal;
  auto parts = detail::split_for_log(subnormal ? small_to_real(bits) : x);
  if (subnormal) parts.exponent = sub(parts.exponent, T{format::bias + format::fraction_bits - 1});
  return detail::log_of(parts);
}

}  // namespace math
}  // namespace gridrand
