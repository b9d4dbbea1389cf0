// Basis matrices, as lists of columns.
#pragma once

#include <algorithm>
#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::shares::detail {

struct basis {
  std::vector<u8> white;
  std::vector<u8> black;
};

/// The pair of greatest contrast; among equals the one with fewest columns, and then the one whose
/// black is darkest. Columns come by weight, and then by value.
basis optimal_basis(int threshold, int shares);

/// How many columns have no ink in the shares whose bits are set in `stacked`.
inline int clear_columns(const std::vector<u8>& columns, unsigned stacked) {
  return static_cast<int>(std::count_if(columns.begin(), columns.end(),
                                        [&](u8 column) { return (column & stacked) == 0; }));
}

/// The bits of the first `count` shares.
inline unsigned first_shares(int count) {
  return (1U << count) - 1;
}

}  // namespace gridrand::shares::detail
