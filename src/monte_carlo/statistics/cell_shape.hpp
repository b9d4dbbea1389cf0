// Where the calls of a cell lie within it, as far as its ends and its neighbours tell.
#pragma once

#include "../sums/cell_counts.hpp"

namespace gridrand::monte_carlo::detail {

struct cell_shape {
  double least;
  double greatest;
  /// The calls are spread between these two: the cell's ends, or one value that most of them have.
  double from;
  double to;
  double tilt;   // by how much of itself the density rises across the cell
  double slack;  // how far a place may be off, as a share of the cell: 0 to 1
  bool is_whole;

  /// The value that this part of the calls do not pass.
  [[nodiscard]] double value_at(double part) const;

  /// The same, moved up or down by all that it may be off. `side` is 1 or -1.
  [[nodiscard]] double bound_at(double part, double side) const;

  /// The mean over its calls of how far they lie beyond value_at(part).
  [[nodiscard]] double excess_at(double part, bool is_upper) const {
    const double share = is_upper ? 1 - part : part;
    return (to - from) * share * share / 2;
  }

  [[nodiscard]] double mean() const { return from + (to - from) * (0.5 + tilt / 12); }
  [[nodiscard]] double rounding() const { return (greatest - least) * slack / 2; }
};

/// The value in a cell that has the fewest bits.
double roundest_of(const counted_cell& cell);

std::vector<cell_shape> shapes_of(const cell_counts& all);

}  // namespace gridrand::monte_carlo::detail
