#pragma once

#include <gridrand/core/array_view.hpp>

namespace gridrand {

/// The law that a table serves: categorical, piecewise_constant or piecewise_linear.
enum class table_kind : u8 { choices, constant_pieces, linear_pieces };

/// What a weight_table, or a portable one, lends to a distribution. The table must outlive it.
struct table_view {
  /// For choices: each column's top of its threshold above its alias; then each threshold's last
  /// word. For pieces: a detail::piece for each that has inputs, in order; then their guide.
  const u32* entries = nullptr;
  u32 last_column = 0;  // for choices a power of two less one
  u64 first = 0;        // the value of index 0
  u64 last = 0;         // the greatest value of a choice
  table_kind kind = table_kind::choices;
  bool fits_float = true;               // whether every piece does
  u64 bytes = 0;                        // of the entries
  const u32* device_entries = nullptr;  // a portable table's second copy
  detail::home home = detail::home::unknown;

  /// The entries that the calling code can read.
  [[nodiscard]] GRIDRAND_FN const u32* data() const {
    return detail::copy_at_hand(entries, device_entries);
  }
};

}  // namespace gridrand
