// A real held as the sum of two, for the few steps that need twice the digits: Dekker, "A
// floating-point technique for extending the available precision" (1971).
#pragma once

#include <gridrand/core/exact.hpp>
#include <gridrand/math/exp.hpp>

namespace gridrand::detail {

template <class T>
struct twofold {
  T high;
  T low;
};

/// A constant that is given as two doubles.
template <class T>
GRIDRAND_FN constexpr twofold<T> twofold_of(double high, double low) {
  return {static_cast<T>(high), static_cast<T>(high - static_cast<T>(high) + low)};
}

/// a must be 0, or a multiple of b's last place.
template <class T>
GRIDRAND_FN twofold<T> exact_sum(T a, T b) {
  using namespace lane;
  const T sum = add(a, b);
  return {sum, add(sub(a, sum), b)};
}

/// The same for either order.
template <class T>
GRIDRAND_FN twofold<T> exact_sum_of_any(T a, T b) {
  using namespace lane;
  const T sum = add(a, b);
  const T part = sub(sum, a);
  return {sum, add(sub(a, sub(sum, part)), sub(b, part))};
}

template <class T>
GRIDRAND_FN twofold<T> exact_product(T a, T b) {
  using namespace lane;
  const T product = mul(a, b);
  return {product, fma(a, b, negated(product))};
}

template <class T>
GRIDRAND_FN twofold<T> plus_low(twofold<T> a, T more) {
  return {a.high, lane::add(a.low, more)};
}

template <class T>
GRIDRAND_FN twofold<T> product_of(twofold<T> a, twofold<T> b) {
  using namespace lane;
  const twofold<T> first = exact_product(a.high, b.high);
  return {first.high, fma(a.high, b.low, fma(a.low, b.high, first.low))};
}

template <class T>
GRIDRAND_FN twofold<T> quotient_of(twofold<T> a, twofold<T> b) {
  using namespace lane;
  const T reciprocal = div(T{1}, b.high);
  const T high = mul(a.high, reciprocal);
  const T rest = fma(negated(high), b.low, add(fma(negated(high), b.high, a.high), a.low));
  return {high, mul(rest, reciprocal)};
}

/// factor * e^x, rounded once where it is normal. x must be within exp_reach.
template <class T>
GRIDRAND_FN T twofold_exp_times(twofold<T> factor, twofold<T> x) {
  using namespace lane;
  const exp_parts<T> parts = split_exp(x.high);
  const T small = fma(factor.high, x.low, factor.low);
  const T rest = fma(parts.excess, factor.high, fma(parts.excess, small, small));
  return mul(mul(add(factor.high, rest), parts.first), parts.second);
}

}  // namespace gridrand::detail
