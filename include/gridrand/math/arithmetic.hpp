// For users' own samplers: one IEEE 754 operation each, on floats or doubles, under any flags.
#pragma once

#include <gridrand/core/exact.hpp>
#include <gridrand/math/given.hpp>

namespace gridrand {
namespace detail {

template <class F>
GRIDRAND_FN F any_floor(F x) {
  using namespace lane;
  using T = element<F>;
  using U = bits_of<F>;
  using format = real_format<T>;
  const auto has_fraction = is_smaller(x, static_cast<T>(format::smallest_normal));
  if (alone(inverse(has_fraction))) return x;
  const U bits = as_bits(opaque(x));
  const auto is_small = is_smaller(x, T{1});
  const U near_zero = when(less(U{format::sign}, bits), U{as_bits(T{-1})}, bits & format::sign);
  if (alone(is_small)) return opaque(as_real(near_zero));
  // Lanes that take no part are shifted by anything below their width.
  const U exponent = ((bits >> format::fraction_bits) - format::bias) & (format::width - 1);
  const U fraction = when(has_fraction, U{format::fraction_mask} >> exponent, 0);
  return opaque(
      as_real(when(is_small, near_zero, (bits + (fraction & spread_top_bit(bits))) & ~fraction)));
}

/// Infinities count as whole.
template <class F>
GRIDRAND_FN lane::mask_of<F> is_whole(F x) {
  return lane::is_equal(any_floor(x), x);
}

}  // namespace detail

namespace math {

using lane::add;
using lane::div;
using lane::fma;
using lane::mul;
using lane::sqrt;
using lane::sub;

GRIDRAND_FN float abs(detail::given<float> x) {
  return lane::absolute(x.value);
}
GRIDRAND_FN double abs(detail::given<double> x) {
  return lane::absolute(x.value);
}

/// As C's fmin and fmax, they pass over a NaN. -0 counts as less than 0. The brackets keep
/// off the macros of <windows.h>.
// clang-format off
GRIDRAND_FN float (min)(detail::given<float> a, detail::given<float> b) {
  return lane::extreme<false>(a.value, b.value);
}
GRIDRAND_FN double (min)(detail::given<double> a, detail::given<double> b) {
  return lane::extreme<false>(a.value, b.value);
}
GRIDRAND_FN float (max)(detail::given<float> a, detail::given<float> b) {
  return lane::extreme<true>(a.value, b.value);
}
GRIDRAND_FN double (max)(detail::given<double> a, detail::given<double> b) {
  return lane::extreme<true>(a.value, b.value);
}
// clang-format on

GRIDRAND_FN float floor(detail::given<float> x) {
  return detail::any_floor(x.value);
}
GRIDRAND_FN double floor(detail::given<double> x) {
  return detail::any_floor(x.value);
}

}  // namespace math
}  // namespace gridrand
