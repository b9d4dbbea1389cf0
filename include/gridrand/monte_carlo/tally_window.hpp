// A thread's short cut to a weight's class. Most weights are positive, and of the last one's class.
#pragma once

#include <gridrand/monte_carlo/tally_words.hpp>

namespace gridrand::monte_carlo::detail {

class tally_window {
 public:
  [[nodiscard]] GRIDRAND_FN bool holds(u64 bits) const {
    return depth_of(bits) < weight_class::binades;
  }

  /// It means nothing unless it holds the weight.
  [[nodiscard]] GRIDRAND_FN tally_weight whole(u64 bits) const {
    return {size_, {units_in(bits, depth_of(bits) % 32), 0}};
  }

  /// For a CPU thread that has the words to itself. Returns whether it added the weight, as it does
  /// if it holds it, the bin's word is empty or of its class, and nothing carries.
  [[nodiscard]] GRIDRAND_FN bool add_alone(u64 bin, u64 bits) const {
    if (GRIDRAND_SELDOM(depth_of(bits) >= own_binades_)) return false;
    const u64 before = row_[bin] | (size_.tag & (0 - u64{row_[bin] == 0}));
    const u64 after = before + whole(bits).amount.low;
    if (GRIDRAND_SELDOM(after < before || (low_word(before) & tag_mask) != size_.tag)) return false;
    row_[bin] = after;
    return true;
  }

  /// To a class that is about to reach `sums`, unless subnormals or infinities would fall in it.
  GRIDRAND_FN void move_to(const tally_words& sums, weight_class size) {
    const u32 top = size.top_exponent();
    if (top - weight_class::binades >= 0x7FF - weight_class::binades) return;
    size_ = size;
    top_ = top;
    row_ = sums.row(size.plane);
    own_binades_ = sums.is_shared ? 0 : weight_class::binades;
  }

 private:
  /// The sign takes a negative weight out of range.
  [[nodiscard]] GRIDRAND_FN u32 depth_of(u64 bits) const { return top_ - (high_word(bits) >> 20); }

  weight_class size_{};
  u32 top_ = ~0U;  // no exponent is near it
  u32 own_binades_ = 0;
  u64* row_ = nullptr;
};

}  // namespace gridrand::monte_carlo::detail
