// A real held as the sum of two, for the few steps that need twice the digits: Dekker, "A
// floating-point technique for extending the available precision" (1971).
#pragma once

#include <gridrand/core/exact.hpp>
#include <gridrand/math/exp.hpp>

namespace gridrand::detail {

template <class F>
struct twofold {
  F high;
  F low;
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

/// The constant in each lane of F.
template <class F, class T>
GRIDRAND_FN twofold<F> in_each(twofold<T> a) {
  return {a.high, a.low};
}

template <class F>
GRIDRAND_FN F nearest_to(twofold<F> a) {
  using namespace lane;
  return add(a.high, a.low);
}

template <class Mask, class F>
GRIDRAND_FN twofold<F> one_of(Mask takes_a, twofold<F> a, twofold<F> b) {
  using namespace lane;
  return {select(takes_a, a.high, b.high), select(takes_a, a.low, b.low)};
}

template <class Mask, class F>
GRIDRAND_FN twofold<F> flipped_if(Mask flips, twofold<F> a) {
  return {flipped_if(flips, a.high), flipped_if(flips, a.low)};
}

/// a must be 0, or a multiple of b's last place.
template <class F>
GRIDRAND_FN twofold<F> exact_sum(F a, F b) {
  using namespace lane;
  const F sum = add(a, b);
  return {sum, add(sub(a, sum), b)};
}

/// The same for either order.
template <class F>
GRIDRAND_FN twofold<F> exact_sum_of_any(F a, F b) {
  using namespace lane;
  const F sum = add(a, b);
  const F part = sub(sum, a);
  return {sum, add(sub(a, sub(sum, part)), sub(b, part))};
}

template <class F>
GRIDRAND_FN twofold<F> exact_product(F a, F b) {
  using namespace lane;
  const F product = mul(a, b);
  return {product, fma(a, b, negated(product))};
}

template <class F>
GRIDRAND_FN twofold<F> plus_low(twofold<F> a, conditional<true, F, void> more) {
  using namespace lane;
  return {a.high, add(a.low, more)};
}

/// The low part is within half of the high part's last place, even where a and b cancel.
template <class F>
GRIDRAND_FN twofold<F> sum_of(twofold<F> a, twofold<F> b) {
  using namespace lane;
  const twofold<F> first = exact_sum_of_any(a.high, b.high);
  return exact_sum(first.high, add(first.low, add(a.low, b.low)));
}

template <class F>
GRIDRAND_FN twofold<F> product_of(twofold<F> a, twofold<F> b) {
  using namespace lane;
  const twofold<F> first = exact_product(a.high, b.high);
  return {first.high, fma(a.high, b.low, fma(a.low, b.high, first.low))};
}

template <class F>
GRIDRAND_FN twofold<F> quotient_of(twofold<F> a, twofold<F> b) {
  using namespace lane;
  const F reciprocal = div(F{1}, b.high);
  const F high = mul(a.high, reciprocal);
  const F rest = fma(negated(high), b.low, add(fma(negated(high), b.high, a.high), a.low));
  return {high, mul(rest, reciprocal)};
}

template <class F>
GRIDRAND_FN twofold<F> square_root_of(twofold<F> a) {
  using namespace lane;
  const F root = sqrt(a.high);
  const F rest = add(fma(negated(root), root, a.high), a.low);
  return {root, select(is_equal(root, F{0}), F{0}, div(rest, add(root, root)))};
}

/// factor * e^x, rounded once where it is normal. x must be within exp_reach.
template <class F>
GRIDRAND_FN F twofold_exp_times(twofold<F> factor, twofold<F> x) {
  using namespace lane;
  const exp_parts<F> parts = split_exp(x.high);
  const F correction = fma(factor.high, x.low, factor.low);
  const F rest = fma(parts.excess, factor.high, fma(parts.excess, correction, correction));
  return mul(mul(add(factor.high, rest), parts.first), parts.second);
}

/// The same for an x of any size. Its high part must not be NaN.
template <class F>
GRIDRAND_FN F clamped_exp_times(twofold<F> factor, twofold<F> x) {
  using namespace lane;
  constexpr element<F> reach = exp_reach<element<F>>;
  const auto is_near = is_smaller(x.high, reach);
  return twofold_exp_times<F>(factor, {clamp(x.high, -reach, reach), select(is_near, x.low, F{0})});
}

}  // namespace gridrand::detail
