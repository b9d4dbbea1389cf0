// A CPU thread's short cut into its own tally. Most weights are positive, are of the last one's
// class, and do not carry. For those it takes a third of the instructions.
#pragma once

#include <gridrand/monte_carlo/tally_words.hpp>

namespace gridrand::monte_carlo::detail {

class tally_window {
 public:
  /// Returns whether it took the weight, which may be any double. The bin must be in range.
  GRIDRAND_FN bool take(u64 bin, double weight) const {
    const u64 bits = lane::as_bits(opaque(weight));
    const u32 depth = top_ - low_word(bits >> 52);
    if (GRIDRAND_SELDOM(depth >= weight_class::binades)) return false;
    const u64 before = row_[bin] | (tag_ & (0 - u64{row_[bin] == 0}));
    const u64 after = before + units_in(bits, depth);
    if (GRIDRAND_SELDOM(after < before || (before & tag_mask) != tag_)) return false;
    row_[bin] = after;
    return true;
  }

  /// To a class that has just reached `sums`, unless subnormals or infinities would fall in it.
  GRIDRAND_FN void move_to(const tally_words& sums, weight_class size) {
    const u32 top = size.top_exponent();
    if (sums.is_shared || top - weight_class::binades >= 0x7FF - weight_class::binades) return;
    row_ = sums.row(size.plane);
    tag_ = size.tag;
    top_ = top;
  }

 private:
  u64* row_ = nullptr;
  u64 tag_ = 0;
  u32 top_ = ~0U;  // no exponent is near it
};

}  // namespace gridrand::monte_carlo::detail
