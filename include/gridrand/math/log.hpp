// The natural logarithm, with the same bits on every back end. It needs no table and no division.
#pragma once

#include <gridrand/core/exact.hpp>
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

template <class T>
inline constexpr T ln_two = static_cast<T>(0x1.62E42FEFA39EFp-1);

/// Of the polynomial for (ln(1 + f) - f) / f^2.
template <class T>
GRIDRAND_FN constexpr auto log_coefficients() {
  return by_width<T>(log_f32_coefficients(), log_f64_coefficients());
}

// A logarithm takes x as 2^exponent * (1 + fraction), with the fraction in about [-1/3, 1/3). The
// f64 constant has no low word, so a GPU works on the high word alone.
template <class T>
inline constexpr auto two_thirds = by_width<T>(u32{0x3F2AAAAB}, u64{0x3FE5555500000000});

/// The bits of x, moved so that their exponent field holds that exponent.
template <class F>
GRIDRAND_FN auto shifted_for_log(F x) {
  using T = lane::element<F>;
  using lane::as_bits;
  return as_bits(x) + (real_format<T>::one - two_thirds<T>);
}

/// ln(x / 2^divisor_exponent), for a positive normal x.
template <class F>
GRIDRAND_FN F positive_log(F x, conditional<true, F, void> divisor_exponent = 0) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  const auto shifted = shifted_for_log(x);
  const F fraction =
      sub(as_real((shifted & format::fraction_mask) + unsigned_like<T>{two_thirds<T>}), T{1});
  const F square = mul(fraction, fraction);
  return fma(sub(exponent_field<format::bias>(shifted), divisor_exponent), T{ln_two<T>},
             fma(polynomial(log_coefficients<T>(), fraction, square), square, fraction));
}

/// ln(1 + y) - subtrahend, for y above -1. Where y is small and the subtrahend is 0 or y itself,
/// the result keeps its relative accuracy.
template <class F>
GRIDRAND_FN F log1p_minus(F y, F subtrahend) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  const auto shifted = shifted_for_log(add(y, T{1}));
  // The fraction comes from y and not from the rounded sum.
  const F scale = as_real(decltype(shifted){2 * format::one} - (shifted & ~format::fraction_mask));
  const F f = fma(y, scale, sub(scale, T{1}));
  const F square = mul(f, f);
  return fma(polynomial(log_coefficients<T>(), f, square), square,
             fma(exponent_field<format::bias>(shifted), T{ln_two<T>}, sub(f, subtrahend)));
}

/// Whether x is above 0 and finite.
template <class F>
GRIDRAND_FN lane::mask_of<F> has_finite_log(F x) {
  using namespace lane;
  return less(as_bits(opaque(x)) - 1, real_format<element<F>>::infinity - 1);
}

/// ln x for any other x.
template <class F>
GRIDRAND_FN F edge_of_log(F x) {
  using namespace lane;
  using U = bits_of<F>;
  using format = real_format<element<F>>;
  const U bits = as_bits(opaque(x));
  const U beyond = when(same(bits, U{format::infinity}), bits, format::sign - 1);
  return opaque(as_real(when(same(bits << 1, U{0}), U{format::sign | format::infinity}, beyond)));
}

/// A positive x as normal / 2^exponent.
template <class F>
struct raised {
  F normal;
  F exponent;
};

// A subnormal is its bits times a power of two; going by way of the integer survives flushing.
template <class F>
GRIDRAND_FN raised<F> raise_subnormal(F x) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  const auto is_subnormal = less(as_bits(x), format::smallest_normal);
  return {when(is_subnormal, signed_to_real(as_bits(x)), x),
          when(is_subnormal, T{format::bias + format::fraction_bits - 1}, T{0})};
}

template <class F>
GRIDRAND_FN F any_log(F x) {
  using namespace lane;
  const auto is_usual = has_finite_log(x);
  F result = x;
  if (GRIDRAND_USUALLY(any(is_usual))) {
    const raised<F> own = raise_subnormal(opaque(x));
    result = positive_log(own.normal, own.exponent);
    if (GRIDRAND_USUALLY(every(is_usual))) return result;
  }
  return when(is_usual, result, edge_of_log(x));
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
