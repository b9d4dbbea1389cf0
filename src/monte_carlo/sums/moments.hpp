#pragma once

#include <gridrand/core/rounded.hpp>
#include <gridrand/monte_carlo/job.hpp>

namespace gridrand::monte_carlo::detail {

/// Makes `left` the moments of both sets of samples: Chan, Golub and LeVeque, "Updating formulae
/// and a pairwise algorithm for computing sample variances" (1979).
GRIDRAND_FN void merge_moments(double* left, const double* right, const moments_shape& shape) {
  using namespace lane;
  const double count = add(left[0], right[0]);
  const double share = div(right[0], count);
  const double weight = mul(left[0], share);
  const auto gap = [&](int output) { return sub(right[1 + output], left[1 + output]); };
  shape.for_each_product([&](int i, int j, int k) {
    left[k] = fma(mul(gap(i), weight), gap(j), add(left[k], right[k]));
  });
  for (int i = 0; i < shape.outputs; ++i) left[1 + i] = fma(gap(i), share, left[1 + i]);
  left[0] = count;
}

}  // namespace gridrand::monte_carlo::detail
