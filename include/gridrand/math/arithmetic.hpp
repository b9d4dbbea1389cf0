// For users' own samplers: one IEEE 754 operation each, on floats or doubles, under any flags.
#pragma once

#include <gridrand/core/exact.hpp>
#include <gridrand/math/given.hpp>

namespace gridrand {
namespace detail {

template <class T>
GRIDRAND_FN T any_floor(T x) {
  using namespace lane;
  using format = real_format<T>;
  const int exponent =
      static_cast<int>(as_bits(absolute(x)) >> format::fraction_bits) - format::bias;
  if (exponent >= format::fraction_bits) return x;
  const auto bits = as_bits(opaque(x));
  if (exponent < 0)
    return opaque(as_real(bits > format::sign ? as_bits(T{-1}) : bits & format::sign));
  const auto fraction = format::fraction_mask >> exponent;
  return opaque(as_real((bits + (fraction & spread_top_bit(bits))) & ~fraction));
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

/// As C's fmin and fmax, they pass over a NaN. -0 counts as less than 0.
GRIDRAND_FN float min(detail::given<float> a, detail::given<float> b) {
  return lane::extreme<false>(a.value, b.value);
}
GRIDRAND_FN double min(detail::given<double> a, detail::given<double> b) {
  return lane::extreme<false>(a.value, b.value);
}
GRIDRAND_FN float max(detail::given<float> a, detail::given<float> b) {
  return lane::extreme<true>(a.value, b.value);
}
GRIDRAND_FN double max(detail::given<double> a, detail::given<double> b) {
  return lane::extreme<true>(a.value, b.value);
}

GRIDRAND_FN float floor(detail::given<float> x) {
  return detail::any_floor(x.value);
}
GRIDRAND_FN double floor(detail::given<double> x) {
  return detail::any_floor(x.value);
}

}  // namespace math
}  // namespace gridrand
