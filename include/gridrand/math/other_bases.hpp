// Powers of 2, and logarithms to the bases 2 and 10, with the same bits on every back end. Each is
// exact at the whole powers of its base.
#pragma once

#include <gridrand/math/pow.hpp>

namespace gridrand {
namespace detail {

template <class F>
GRIDRAND_FN F any_exp2(F x) {
  using namespace lane;
  constexpr auto ln2 = twofold_ln_two<element<F>>();
  if (alone(is_nan(x))) return x;
  return when(is_nan(x), x, clamped_exp_times<F>({1, 0}, product_of<F>(in_each<F>(ln2), {x, 0})));
}

/// factor * ln x, for a positive factor. The spare bits of the logarithm make a result that a real
/// can hold come out exactly.
template <class F>
GRIDRAND_FN F log_times(twofold<lane::element<F>> factor, F x) {
  using namespace lane;
  const auto is_usual = has_finite_log(x);
  const F result = nearest_to(product_of(twofold_log(x), in_each<F>(factor)));
  return GRIDRAND_USUALLY(every(is_usual)) ? result : when(is_usual, result, edge_of_log(x));
}

template <class F>
GRIDRAND_FN F any_log2(F x) {
  constexpr auto log2_of_e =
      twofold_of<lane::element<F>>(0x1.71547652B82FEp0, 0x1.777D0FFDA0D24p-56);
  return log_times(log2_of_e, x);
}

template <class F>
GRIDRAND_FN F any_log10(F x) {
  constexpr auto log10_of_e =
      twofold_of<lane::element<F>>(0x1.BCB7B1526E50Ep-2, 0x1.95355BAAAFAD3p-57);
  return log_times(log10_of_e, x);
}

}  // namespace detail

namespace math {

GRIDRAND_FN float exp2(detail::given<float> x) {
  return detail::any_exp2(x.value);
}
GRIDRAND_FN double exp2(detail::given<double> x) {
  return detail::any_exp2(x.value);
}

GRIDRAND_FN float log2(detail::given<float> x) {
  return detail::any_log2(x.value);
}
GRIDRAND_FN double log2(detail::given<double> x) {
  return detail::any_log2(x.value);
}

GRIDRAND_FN float log10(detail::given<float> x) {
  return detail::any_log10(x.value);
}
GRIDRAND_FN double log10(detail::given<double> x) {
  return detail::any_log10(x.value);
}

}  // namespace math
}  // namespace gridrand
