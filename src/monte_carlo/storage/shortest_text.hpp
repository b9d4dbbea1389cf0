#pragma once

#include <string>

namespace gridrand::monte_carlo::detail {

/// What std::to_chars writes for a finite double: the fewest digits that read back exactly.
/// Checkpoints hold this text, and GCC 10 lacks that function.
std::string shortest_text(double x);

}  // namespace gridrand::monte_carlo::detail
