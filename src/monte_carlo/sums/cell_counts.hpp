// The counts behind quantiles, as the host keeps them.
//
// A run's cells are the finest that number at most `most`. Any part of a run needs no coarser ones
// than the whole, so each worker may coarsen on its own, and the result is the same whoever counts.
#pragma once

#include <vector>

#include <gridrand/monte_carlo/quantile_cells.hpp>

#include "../storage/wire.hpp"

namespace gridrand::monte_carlo::detail {

struct counted_cell {
  u64 least;  // of the ranks in it
  u64 greatest;
  u64 count;
};

struct cell_counts {
  static constexpr std::size_t most = 24'000;

  cell_counts() = default;
  explicit cell_counts(reader& in);
  void write(writer& out) const;

  void add(const cell_counts& more);

  /// Coarsens to `least_shift` or more, and until there are at most `most`.
  void fit(u64 least_shift);

  u64 shift = 0;
  std::vector<counted_cell> cells;  // in order
};

/// The memory of a quantile_table on the host. Its cells stay from one range to the next.
class cell_table {
 public:
  /// Valid until take().
  quantile_table view(bool is_shared);

  /// Gives the counts since the last call. It returns false if the table was full, so that some may
  /// be missing, and then has coarser cells.
  bool take(cell_counts& found);

  /// So many samples can hardly fill it.
  [[nodiscard]] u64 safe_samples() const;

  /// It changes whenever the cells are placed anew.
  [[nodiscard]] u64 shift() const { return shift_; }

  std::vector<cell_ends> ends = std::vector<cell_ends>(quantile_table::slots);
  std::vector<u64> counts = std::vector<u64>(quantile_table::slots + 1);

 private:
  struct listing {
    u64 least;  // when it was listed
    u32 slot;
  };

  /// It leaves their counts as 0.
  std::vector<counted_cell> take_cells(const std::vector<listing>& listed, bool with_empty_ones);
  /// In order.
  [[nodiscard]] std::vector<listing> slots_with_counts(u64 expected) const;
  void place_anew(const cell_counts& known);

  u64 shift_ = 0;
  u64 counted_ = 0;
  std::vector<listing> in_order_;
};

}  // namespace gridrand::monte_carlo::detail
