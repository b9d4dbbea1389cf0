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

template <class T>
GRIDRAND_FN constexpr twofold<T> twofold_ln_two() {
  return twofold_of<T>(ln_two<double>, 0x1.ABC9E3B39803Fp-56);
}

template <class T>
GRIDRAND_FN T nearest_to(twofold<T> a) {
  return lane::add(a.high, a.low);
}

template <class T>
GRIDRAND_FN twofold<T> flipped_if(bool flips, twofold<T> a) {
  return {flipped_if(flips, a.high), flipped_if(flips, a.low)};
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

/// The low part is within half of the high part's last place, even where a and b cancel.
template <class T>
GRIDRAND_FN twofold<T> sum_of(twofold<T> a, twofold<T> b) {
  using namespace lane;
  const twofold<T> first = exact_sum_of_any(a.high, b.high);
  return exact_sum(first.high, add(first.low, add(a.low, b.low)));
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

template <class T>
GRIDRAND_FN twofold<T> square_root_of(twofold<T> a) {
  using namespace lane;
  const T root = sqrt(a.high);
  const T rest = add(fma(negated(root), root, a.high), a.low);
  return {root, select(is_equal(root, T{0}), T{0}, div(rest, add(root, root)))};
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

/// The same for an x of any size. Its high part must not be NaN.
template <class T>
GRIDRAND_FN T clamped_exp_times(twofold<T> factor, twofold<T> x) {
  using namespace lane;
  constexpr T reach = exp_reach<T>;
  const bool is_near = as_bits(absolute(x.high)) < as_bits(reach);
  return twofold_exp_times<T>(factor, {clamp(x.high, -reach, reach), select(is_near, x.low, T{0})});
}

}  // namespace gridrand::detail
