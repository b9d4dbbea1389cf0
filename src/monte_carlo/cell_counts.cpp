#include "cell_counts.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace gridrand::monte_carlo::detail {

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
  std::vector<counted_cell> both(cells.size() + more.cells.size());
  std::merge(cells.begin(), cells.end(), more.cells.begin(), more.cells.end(), both.begin(),
             [](const counted_cell& a, const counted_cell& b) { return a.least < b.least; });
  cells = std::move(both);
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
  if (std::exchange(counts.back(), 0) > 0) list_new_cells();
  const bool was_full = in_order_.size() >= quantile_table::room;
  found.shift = shift_;
  found.cells.reserve(in_order_.size());
  for (const u32 slot : in_order_) {
    found.cells.push_back(
        {~ends[slot].complement_of_least, ends[slot].greatest, std::exchange(counts[slot], 0)});
  }
  if (found.cells.size() > cell_counts::most) {
    found.fit(shift_);
    place_anew(found);
  }
  if (was_full) return false;
  for (const counted_cell& each : found.cells) counted_ += each.count;
  found.cells.erase(std::remove_if(found.cells.begin(), found.cells.end(),
                                   [](const counted_cell& each) { return each.count == 0; }),
                    found.cells.end());
  return true;
}

void cell_table::list_new_cells() {
  std::vector<std::pair<u64, u32>> fresh;
  for (u32 slot = 0; slot < quantile_table::slots; ++slot) {
    if (is_listed_[slot] == (ends[slot].greatest != 0)) continue;
    is_listed_[slot] = true;
    fresh.emplace_back(ends[slot].greatest, slot);
  }
  std::sort(fresh.begin(), fresh.end());
  const auto old = static_cast<i64>(in_order_.size());
  for (const auto& each : fresh) in_order_.push_back(each.second);
  std::inplace_merge(in_order_.begin(), in_order_.begin() + old, in_order_.end(),
                     [&](u32 a, u32 b) { return ends[a].greatest < ends[b].greatest; });
}

void cell_table::place_anew(const cell_counts& known) {
  for (const u32 slot : in_order_) {
    ends[slot] = {};
    is_listed_[slot] = false;
  }
  in_order_.clear();
  shift_ = known.shift;
  const quantile_table table = view(false);
  for (const counted_cell& each : known.cells) {
    const u32 slot = table.place(each.least);
    ends[slot].greatest = each.greatest;
    is_listed_[slot] = true;
    in_order_.push_back(slot);
  }
  counts.back() = 0;
}

}  // namespace gridrand::monte_carlo::detail
