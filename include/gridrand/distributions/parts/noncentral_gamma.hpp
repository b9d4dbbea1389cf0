// One attempt at half of a noncentral chi-squared value, for any degrees of freedom.
//
// That is a gamma value of shape df / 2 + N, where N counts the arrivals of a Poisson process until
// the time nonc / 2. If the first arrival, an exponential E, is too late, N is 0. If not, what N
// adds is half a noncentral value with two degrees of freedom and nonc - 2 E, which two normals
// make. So no count is drawn, and one method serves every parameter.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand::detail {

template <class F, class E = lane::element<F>>
GRIDRAND_FN lane::mask_of<F> is_noncentrality(F x) {
  return within(x, E{0}, by_width<E>(1e20F, 1e290));
}

template <class T>
struct noncentral_gamma {
  unit_gamma<T> central;
  T nonc = 0;

  /// It reads the first five inputs.
  template <class U, int N>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, N>& input) const {
    using namespace lane;
    using E = element<T>;
    using F = decltype(as_real(input[0]));
    const auto base = attempt_gamma(central, input, 0);
    const F left = fma(math::exponential_quantile(input[2]), E{-2}, nonc);
    const auto arrives = less(F{E{0}}, left);
    const F x = add(math::normal_quantile(input[3]), sqrt(magnitude(left)));
    const F y = math::normal_quantile(input[4]);
    const F sum = fma(fma(x, x, mul(y, y)), E{0.5},
                      boosted_where(central.boosted(), base.value.base, base.value.exponent));
    return outcome_of(gamma_parts<F>{select(arrives, sum, base.value.base),
                                     select(arrives, F{E{0}}, base.value.exponent)},
                      base.accepted);
  }
};

}  // namespace gridrand::detail
