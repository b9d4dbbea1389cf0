// Quantiles come from counts of the values in a hash table. Doubles are ranked in order, and a cell
// is the ranks that agree but for their lowest `shift` bits. The library raises the shift only as
// far as keeps the cells few, so they fit the values at any offset and scale.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/core/exact.hpp>
#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

/// It rises with x, and is never 0.
GRIDRAND_FN u64 rank_of(double x) {
  return static_cast<u64>(ordinal(x)) ^ real_format<double>::sign;
}

GRIDRAND_FN double value_of_rank(u64 rank) {
  return from_ordinal<double>(static_cast<i64>(rank ^ real_format<double>::sign));
}

/// The ends of the ranks that a cell has met. Both only rise, from the zeros of an empty slot.
struct alignas(16) cell_ends {
  u64 greatest;
  u64 complement_of_least;
};

struct quantile_table {
  static constexpr u32 slot_bits = 17;
  static constexpr u32 slots = 1U << slot_bits;
  /// From so many cells on it is full, and may have left values out.
  static constexpr u32 room = slots / 2;

  cell_ends* ends;  // of each slot; null for a run without quantiles
  u64* counts;      // of each slot, and then of the cells that are new
  u32 old_cells;
  u32 shift;
  bool is_shared;

  /// Returns the slot, or `slots` if there is no room.
  [[nodiscard]] GRIDRAND_FN u32 place(u64 rank) const {
    const u64 cell = rank >> shift;
    u32 slot = low_word((cell ^ cell >> 32) * 0x9E3779B97F4A7C15 >> (64 - slot_bits));
    for (u32 step = 1;; slot = (slot + step++) % slots) {
      u64 greatest = glance_at(&ends[slot].greatest);
      const u64 least = ~glance_at(&ends[slot].complement_of_least);
      if (GRIDRAND_SELDOM(greatest == 0 || step > 16) && is_full()) return slots;
      if (GRIDRAND_SELDOM(greatest == 0)) greatest = claim_for(rank, slot);
      if (greatest >> shift != cell) continue;
      if (GRIDRAND_SELDOM(rank > greatest)) raise_to(&ends[slot].greatest, rank, is_shared);
      if (GRIDRAND_SELDOM(rank < least))
        raise_to(&ends[slot].complement_of_least, ~rank, is_shared);
      return slot;
    }
  }

  GRIDRAND_FN void count(u64 rank, u32 times) const {
    const u32 slot = place(rank);
    if (slot < slots) fetch_add(counts + slot, times, is_shared);
  }

 private:
  [[nodiscard]] GRIDRAND_FN bool is_full() const {
    return old_cells + fetch_add(counts + slots, 0, is_shared) >= room;
  }

  /// Returns a rank of the cell that has the slot then.
  [[nodiscard]] GRIDRAND_FN u64 claim_for(u64 rank, u32 slot) const {
    const u64 rival = compare_and_swap(&ends[slot].greatest, 0, rank, is_shared);
    if (rival != 0) return rival;
    fetch_add(counts + slots, 1, is_shared);
    return rank;
  }
};

/// One thread's counting. All threads would queue at a value that is common, such as a payoff of 0,
/// so each keeps back the first value that it meets twice running.
class quantile_counter {
 public:
  GRIDRAND_FN void count(const quantile_table& table, double x) {
    u64 rank = rank_of(x);
    if (rank == held_) {
      ++held_count_;
      return;
    }
    if (held_count_ <= 1) {
      const u64 earlier = held_;
      held_ = rank;
      held_count_ = 1;
      rank = earlier;
    }
    if (rank != 0) table.count(rank, 1);
  }

  GRIDRAND_FN void flush(const quantile_table& table) const {
    if (held_count_ > 0) table.count(held_, held_count_);
  }

 private:
  u64 held_ = 0;
  u32 held_count_ = 0;
};

}  // namespace gridrand::monte_carlo::detail
