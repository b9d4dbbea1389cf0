#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

/// The sum of c[i] * x^i, by Horner's rule.
template <class F, class T, int N>
GRIDRAND_FN F horner(const array<T, N>& c, F x) {
  using namespace lane;
  F sum{c[N - 1]};
  GRIDRAND_UNROLL
  for (int i = N - 2; i >= 0; --i) sum = fma(sum, x, c[i]);
  return sum;
}

/// The sum of c[i] * x^i, given x2 = mul(x, x). The even and the odd terms each run Horner's rule
/// in x2, which halves the chain of dependent instructions.
template <class F, class T, int N>
GRIDRAND_FN F polynomial(const array<T, N>& c, F x, F x2) {
  using namespace lane;
  static_assert(N >= 2);
  array<F, 2> sums{};
  sums[(N - 1) % 2] = F{c[N - 1]};
  sums[N % 2] = F{c[N - 2]};
  GRIDRAND_UNROLL
  for (int i = N - 3; i >= 0; --i) sums[i % 2] = fma(sums[i % 2], x2, c[i]);
  return fma(sums[1], x, sums[0]);
}

template <class T, int N>
GRIDRAND_FN constexpr array<T, N> with_other_signs(array<T, N> coefficients) {
  for (T& each : coefficients.items) each = -each;
  return coefficients;
}

}  // namespace gridrand::detail
