#include "cell_counts.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr auto is_lower = [](const auto& a, const auto& b) { return a.least < b.least; };

template <class Cell>
void join_in_order(std::vector<Cell>& cells, const std::vector<Cell>& more) {
  if (more.empty()) return;
  std::vector<Cell> both(cells.size() + more.size());
  std::merge(cells.begin(), cells.end(), more.begin(), more.end(), both.begin(), is_lower);
  cells = std::move(both);
}

}  // namespace

cell_counts::cell_counts(reader& in) : shift{in.number()}, cells{in.list<counted_cell>()} {
  constexpr u64 infinity = real_format<double>::infinity;
  u64 before = real_format<double>::sign - infinity;
  for (const counted_cell& each : cells) {
    if (each.least <= before || each.greatest < each.least || each.count == 0) throw malformed{};
    before = each.greatest;
  }
  if (shift > 52 || before >= real_format<double>::sign + infinity) throw malformed{};
}

void cell_counts::write(writer& out) const {
  out.number(shift).list(cells);
}

void cell_counts::add(const cell_counts& more) {
  if (more.cells.empty()) return;
  join_in_order(cells, more.cells);
  fit(more.shift);
}

void cell_counts::fit(u64 least_shift) {
  if (cells.empty()) return;
  // Neighbours are in one cell once the shift reaches the width of their difference.
  std::array<u64, 65> joined_at{};
  for (std::size_t i = 1; i < cells.size(); ++i) {
    const u64 difference = cells[i].least ^ cells[i - 1].least;
    ++joined_at[difference == 0 ? 0 : 64 - __builtin_clzll(difference)];
  }
  least_shift = std::max(least_shift, shift);
  u64 left = cells.size() - joined_at[0];
  for (shift = 0; shift < least_shift || left > most;) left -= joined_at[++shift];

  std::vector<counted_cell> joined;
  joined.reserve(left);
  for (const counted_cell& each : cells) {
    if (joined.empty() || joined.back().least >> shift != each.least >> shift) {
      joined.push_back(each);
    } else {
      joined.back().greatest = std::max(joined.back().greatest, each.greatest);
      joined.back().count += each.count;
    }
  }
  cells = std::move(joined);
}

quantile_table cell_table::view(bool is_shared) {
  return {ends.data(), counts.data(), low_word(in_order_.size()), low_word(shift_), is_shared};
}

// Twice the samples reach at most about twice the cells, and there is room for more than that.
u64 cell_table::safe_samples() const {
  return std::max<u64>(counted_, quantile_table::room - cell_counts::most - 1);
}

bool cell_table::take(cell_counts& found) {
  const u64 new_cells = std::exchange(counts.back(), 0);
  const bool was_full = in_order_.size() + new_cells >= quantile_table::room;
  const bool must_coarsen = in_order_.size() + new_cells > cell_counts::most;
  found.shift = shift_;
  found.cells = take_cells(in_order_, must_coarsen);

  const std::vector<listing> fresh = slots_with_counts(new_cells);
  join_in_order(found.cells, take_cells(fresh, true));
  join_in_order(in_order_, fresh);
  for (const counted_cell& each : found.cells) counted_ += was_full ? 0 : each.count;
  if (must_coarsen) {
    found.fit(shift_);
    place_anew(found);
    found.cells.erase(std::remove_if(found.cells.begin(), found.cells.end(),
                                     [](const counted_cell& each) { return each.count == 0; }),
                      found.cells.end());
  }
  return !was_full;
}

std::vector<counted_cell> cell_table::take_cells(const std::vector<listing>& listed,
                                                 bool with_empty_ones) {
  std::vector<u32> slots(listed.size() + 1);
  std::size_t wanted = 0;
  for (const listing& each : listed) {
    slots[wanted] = each.slot;
    wanted += (counts[each.slot] | u64{with_empty_ones}) != 0 ? 1 : 0;
  }
  std::vector<counted_cell> cells(wanted);
  for (std::size_t i = 0; i < wanted; ++i) {
    const cell_ends& own = ends[slots[i]];
    cells[i] = {~own.complement_of_least, own.greatest, std::exchange(counts[slots[i]], 0)};
  }
  return cells;
}

std::vector<cell_table::listing> cell_table::slots_with_counts(u64 expected) const {
  std::vector<listing> found(expected);
  auto next = counts.begin();
  for (listing& each : found) {
    next = std::find_if(next, counts.end(), [](u64 count) { return count != 0; });
    each.slot = low_word(next++ - counts.begin());
  }
  for (listing& each : found) each.least = ~ends[each.slot].complement_of_least;
  std::sort(found.begin(), found.end(), is_lower);
  return found;
}

void cell_table::place_anew(const cell_counts& known) {
  for (const listing& each : in_order_) ends[each.slot] = {};
  in_order_.clear();
  shift_ = known.shift;
  const quantile_table table = view(false);
  for (const counted_cell& each : known.cells) {
    const u32 slot = table.place(each.least);
    ends[slot].greatest = each.greatest;
    in_order_.push_back({each.least, slot});
  }
  counts.back() = 0;
}

}  // namespace gridrand::monte_carlo::detail
