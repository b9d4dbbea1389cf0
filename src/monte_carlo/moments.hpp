#pragma once

#include <gridrand/core/rounded.hpp>
#include <gridrand/monte_carlo/task.hpp>

namespace gridrand::monte_carlo::detail {

/// Makes `left` the moments of both sets of samples: Chan, Golub and LeVeque, "Updating formulae
/// and a pairwise algorithm for computing sample variances" (1979).
GRIDRAND_FN void merge_moments(double* left, const double* right, int outputs) {
  using namespace lane;
  const double count = add(left[0], right[0]);
  const double share = div(right[0], count);
  const double weight = mul(left[0], share);
  int k = 1 + outputs;
  for (int i = 1; i <= outputs; ++i) {
    const double weighted = mul(sub(right[i], left[i]), weight);
    for (int j = 1; j <= i; ++j, ++k) {
      left[k] = fma(weighted, sub(right[j], left[j]), add(left[k], right[k]));
    }
  }
  for (int i = 1; i <= outputs; ++i) left[i] = fma(sub(right[i], left[i]), share, left[i]);
  left[0] = count;
}

}  // namespace gridrand::monte_carlo::detail
