// The pieces of Poisson and binomial probabilities that stay small when the counts are huge:
// Loader, "Fast and accurate computation of binomial probabilities" (2000).
#pragma once

#include <gridrand/math/angles.hpp>
#include <gridrand/math/log.hpp>
#include <gridrand/math/tables/stirling.hpp>
#include <gridrand/math/whole.hpp>

namespace gridrand::detail {

inline constexpr double two_pi = 2 * pi<double>;

/// ln k! less Stirling's formula, for k of 16 or more, from 1 / k.
template <class F>
GRIDRAND_FN F stirling_series(F inverse_k) {
  using namespace lane;
  constexpr array<double, 5> terms{{1. / 12, -1. / 360, 1. / 1260, -1. / 1680, 1. / 1188}};
  return mul(horner(terms, mul(inverse_k, inverse_k)), inverse_k);
}

/// ln(sqrt(2 pi k) P), where P is the Poisson probability of k >= 1 at the mean k + excess.
template <class F>
GRIDRAND_FN F poisson_exponent(F k, F excess) {
  using namespace lane;
  const F inverse_k = div(F{1.0}, k);
  F error = stirling_series(inverse_k);
  const auto is_small = less(k, 16.0);
  if (GRIDRAND_SELDOM(any(is_small))) {
    const auto entry = to_integer(at_most(k, 16.0)) - u64{1};
    error = select(is_small, gather(stirling_errors(), entry), error);
  }
  const F y = mul(excess, inverse_k);
  return fma(log1p_minus(y, y), k, -error);
}

}  // namespace gridrand::detail
