// Checks weights on the host, before running_masses turns them into shares of 2^64 inputs.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>

#include <gridrand/distributions/parts/alias_columns.hpp>

namespace gridrand::detail {

/// Throws std::invalid_argument unless all are finite, none is negative and some are above zero.
inline std::size_t find_heaviest(const double* weights, std::size_t count) {
  std::size_t heaviest = 0;
  i64 most = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (GRIDRAND_USUALLY(lane::as_bits(weights[i]) <= static_cast<u64>(most))) continue;
    if (!is_weight(weights[i])) {
      throw std::invalid_argument{"weights must be finite and not negative, and the one at index " +
                                  std::to_string(i) + " is not"};
    }
    if (ordinal(weights[i]) > most) {
      most = ordinal(weights[i]);
      heaviest = i;
    }
  }
  if (most == 0) throw std::invalid_argument{"weights are all zero"};
  return heaviest;
}

}  // namespace gridrand::detail
