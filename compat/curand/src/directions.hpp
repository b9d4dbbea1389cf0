// Sobol direction numbers as cuRAND lays them out.
#pragma once

#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::compat {

inline constexpr u32 most_dimensions = 20000;

/// For `unsigned` and `unsigned long long`. The shorter words are the top halves of the longer.
template <class Word>
struct direction_table {
  static constexpr int bits = 8 * sizeof(Word);

  direction_table(u32 dimensions, bool scrambled);

  std::vector<Word> vectors;  // `bits` for each dimension
  std::vector<Word> origins;  // point 0 of each
};

}  // namespace gridrand::compat
