// Turns weights into shares of 2^64 inputs, on the host.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridrand/distributions/parts/alias_columns.hpp>

namespace gridrand::detail {

/// Throws std::invalid_argument unless all are finite, none is negative and some are above zero.
inline std::size_t find_heaviest(const double* weights, std::size_t count) {
  std::size_t heaviest = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (!is_weight(weights[i])) {
      throw std::invalid_argument{"weights must be finite and not negative, and the one at index " +
                                  std::to_string(i) + " is not"};
    }
    if (ordinal(weights[i]) > ordinal(weights[heaviest])) heaviest = i;
  }
  if (ordinal(weights[heaviest]) == 0) throw std::invalid_argument{"weights are all zero"};
  return heaviest;
}

inline std::vector<u64> masses_of(const double* weights, std::size_t count, std::size_t heaviest) {
  std::vector<u64> masses(count);
  write_masses(weights, count, heaviest, masses.data());
  return masses;
}

}  // namespace gridrand::detail
