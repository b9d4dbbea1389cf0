#include "cell_shape.hpp"

#include <algorithm>
#include <cmath>

namespace gridrand::monte_carlo::detail {
namespace {

/// The calls of the cell just above or below, as if it were as wide as cell i.
double calls_beside(const cell_counts& all, std::size_t i, int side) {
  const std::size_t next = i + side;
  if (next >= all.cells.size() ||
      all.cells[next].least >> all.shift != (all.cells[i].least >> all.shift) + side) {
    return 0;
  }
  const auto exponent_of = [&](std::size_t cell) {
    const u64 middle =
        (all.cells[cell].least >> all.shift << all.shift) + (u64{1} << all.shift) / 2;
    return static_cast<int>(lane::as_bits(std::abs(value_of_rank(middle))) >> 52);
  };
  return std::ldexp(static_cast<double>(all.cells[next].count), exponent_of(i) - exponent_of(next));
}

cell_shape shape_of_cell(const cell_counts& all, std::size_t i, bool is_whole) {
  const counted_cell& cell = all.cells[i];
  const double least = value_of_rank(cell.least);
  const double greatest = value_of_rank(cell.greatest);
  if (least == greatest) return {least, least, least, least, 0, 0, false};

  const auto calls = static_cast<double>(cell.count);
  const double below = calls_beside(all, i, -1);
  const double above = calls_beside(all, i, 1);
  // A cell that stands far above its neighbours has one common value: a cap, a floor, or else most
  // likely a round number.
  if (below + above > 0 && calls > 4 * std::max(below, above) + 16) {
    const double common = above == 0 ? greatest : below == 0 ? least : roundest_of(cell);
    return {least, greatest, common, common, 0, 1, false};
  }
  const bool is_inside = below > 0 && above > 0;
  return {least,
          greatest,
          least,
          greatest,
          is_inside ? std::clamp((above - below) / (2 * calls), -1.0, 1.0) : 0,
          std::min(std::abs(below - 2 * calls + above) / calls, 1.0),
          is_whole};
}

}  // namespace

double roundest_of(const counted_cell& cell) {
  return value_of_rank(cell.greatest & (0 - floor_power_of_two((cell.least - 1) ^ cell.greatest)));
}

double cell_shape::value_at(double part) const {
  const double share = part + tilt * part * (1 - part) / 2;
  if (is_whole) return std::min(from + std::floor(share * (to - from + 1)), to);
  return std::min(from + share * (to - from), to);
}

double cell_shape::bound_at(double part, double side) const {
  const double moved = value_at(part) + side * slack * (greatest - least);
  if (!is_whole) return std::clamp(moved, least, greatest);
  return std::clamp(side * std::ceil(side * moved), least, greatest);
}

std::vector<cell_shape> shapes_of(const cell_counts& all) {
  const bool are_whole = std::all_of(all.cells.begin(), all.cells.end(), [](const auto& each) {
    const double value = value_of_rank(each.greatest);
    return value == std::floor(value);
  });
  std::vector<cell_shape> shapes;
  shapes.reserve(all.cells.size());
  for (std::size_t i = 0; i < all.cells.size(); ++i) {
    shapes.push_back(shape_of_cell(all, i, are_whole));
  }
  return shapes;
}

}  // namespace gridrand::monte_carlo::detail
