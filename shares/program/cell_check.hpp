// The check of a page's cells. It is made from that share alone, so it tells no more of the secret
// than the page does.
#pragma once

#include <vector>

#include "common.hpp"

namespace gridrand::cli {

/// The CRC-64 of ECMA-182, over a bit for each cell, row by row.
u64 check_of(const bitmap& ink);

/// Some choice of flips among this many cells meets a 64-bit check by chance once in 2^24.
inline constexpr std::size_t most_suspects = 40;

/// Flips those of the suspects, which are indices of cells, that make `ink` meet the check. Returns
/// false and leaves it as it was if no choice does.
bool mend(bitmap& ink, u64 check, const std::vector<std::size_t>& suspects);

}  // namespace gridrand::cli
