// A split whose arguments have been checked, flat enough to be a kernel's parameter.
#pragma once

#include <gridrand/shares/split.hpp>

namespace gridrand::shares::detail {

/// Of a block: (6, 8) has 198 columns.
inline constexpr u32 most_cells = 15 * 15;

enum class dealing { pairs, column, shuffle };

struct job {
  secret_key key;
  u64 first_row;
  dealing method;
  const_view secret;
  array<const_view, 2> covers;  // without pixels unless the scheme has them
  array<view, most_shares> shares;
  u32 count;  // of shares
  u32 side;
  u32 columns;
  array<u8, 2 * most_cells> matrices;  // matrix 2 * covers + black starts at that times `columns`

  [[nodiscard]] bool empty() const { return secret.width == 0 || secret.height == 0; }
};

job make_job(const secret_key& key, const scheme& method, const pictures& input,
             const std::vector<view>& shares, u64 first_row);

}  // namespace gridrand::shares::detail
