#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

namespace gridrand::monte_carlo::detail {

/// The root of the sum of the squares, with no square out of a double's range.
inline double length_of(const std::vector<double>& terms) {
  double largest = 0;
  for (const double term : terms) largest = std::max(largest, std::abs(term));
  if (largest == 0) return 0;
  double squares = 0;
  for (const double term : terms) squares += term / largest * (term / largest);
  return largest * lane::sqrt(squares);
}

}  // namespace gridrand::monte_carlo::detail
