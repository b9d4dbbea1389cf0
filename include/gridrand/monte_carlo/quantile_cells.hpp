// Quantiles come from counts of the values, each rounded to 11 significant bits. The cells cover a
// float's range of either sign, so no range need be given, and counts add up in any order.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/core/exact.hpp>
#include <gridrand/monte_carlo/job.hpp>

namespace gridrand::monte_carlo::detail {

/// In rising order: minus infinity, the negative values, 0, the positive ones, infinity.
struct quantile_scale {
  static constexpr int dropped_bits = 42;
  static constexpr u32 least = (1023 - 128) << 10;  // 2^-128; what is smaller counts as 0
  static constexpr u32 beyond = (1023 + 128) << 10;
  static constexpr u32 zero = beyond - least + 1;
  static constexpr u32 cells = 2 * zero + 1;

  GRIDRAND_FN static u32 cell_of(double x) {
    const u64 size = lane::as_bits(lane::absolute(x));
    const u32 rounded = low_word((size + (u64{1} << (dropped_bits - 1))) >> dropped_bits);
    const u32 steps = rounded < least ? 0 : lesser(rounded, u32{beyond}) - least + 1;
    return has_sign(x) ? zero - steps : zero + steps;
  }

  GRIDRAND_FN static double value_of(u32 cell) {
    const u32 steps = cell < zero ? zero - cell : cell - zero;
    const u64 size = steps == 0      ? 0
                     : steps == zero ? u64{real_format<double>::infinity}
                                     : u64{steps - 1 + least} << dropped_bits;
    return flipped_if(cell < zero, lane::as_real(size));
  }
};

/// One thread's counting. All threads would queue at a value that is common, such as a payoff of 0,
/// so each keeps back the first cell that it meets twice running.
class quantile_counter {
 public:
  GRIDRAND_FN void count(const counters& cells, double x) {
    const u32 cell = quantile_scale::cell_of(x);
    if (cell == held_) {
      ++held_count_;
    } else if (held_count_ > 1) {
      fetch_add(cells.words + cell, 1, cells.is_shared);
    } else {
      flush(cells);
      held_ = cell;
      held_count_ = 1;
    }
  }

  GRIDRAND_FN void flush(const counters& cells) const {
    if (held_count_ > 0) fetch_add(cells.words + held_, held_count_, cells.is_shared);
  }

 private:
  u32 held_ = 0;
  u32 held_count_ = 0;
};

}  // namespace gridrand::monte_carlo::detail
