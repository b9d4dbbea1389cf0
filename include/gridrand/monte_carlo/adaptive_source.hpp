// The source that a function gets under the adaptive method: Lepage, "Adaptive multidimensional
// integration: VEGAS enhanced" (2021), on Sobol points.
//
// A point's first coordinate chooses a cube of a regular grid, each with a chance of its own. The
// others give a place in it. A map on each axis then sends equal intervals to unequal ones. The
// weight undoes both, and all of it is in whole numbers, so the weight is right to rounding.
#pragma once

#include <gridrand/core/real_format.hpp>
#include <gridrand/monte_carlo/quasi_source.hpp>

namespace gridrand::monte_carlo::detail {

/// Some of the 2^64 words.
struct word_span {
  u64 first;
  u64 count;
};

struct warp_view {
  u32 dimensions;
  u32 cube_bits;           // shared out among the axes, the first ones first
  u32 interval_bits;       // of each axis
  const word_span* spans;  // of each cube, and then of each axis's intervals

  [[nodiscard]] GRIDRAND_FN u32 cubes() const { return 1U << cube_bits; }
  [[nodiscard]] GRIDRAND_FN u32 intervals() const { return 1U << interval_bits; }
  [[nodiscard]] GRIDRAND_FN u64 first_of_axis(u32 axis) const {
    return cubes() + u64{axis} * intervals();
  }

  /// A sample's record has the bits of its first output, and then 16 bits for its cube and for one
  /// more than the interval of each axis that it drew.
  [[nodiscard]] GRIDRAND_FN u32 record_words() const { return 2 + dimensions / 4; }

  /// The share of the words in a span, over the share that an equal one would have.
  GRIDRAND_FN static double stretch_of(const word_span& span, u32 bits) {
    return lane::mul(lane::to_real(span.count), power_of_two<double>(static_cast<int>(bits) - 64));
  }
};

class adaptive_source : public point_draws<adaptive_source> {
 public:
  /// `record` may be null.
  GRIDRAND_FN adaptive_source(const quasi_view& view, u64 replicate, u64 index,
                              const warp_view& warp, u64* record)
      : point_draws{view, replicate, index}, warp_{warp}, record_{record} {
    const u64 word = next_coordinate<u64>();
    GRIDRAND_ROLLED
    for (u32 step = warp.cubes() / 2; step > 0; step /= 2) {
      cube_ += warp.spans[cube_ + step].first <= word ? step : 0;
    }
    weight_ = lane::div(1.0, warp_view::stretch_of(warp.spans[cube_], warp.cube_bits));
    note(0, cube_);
  }

  /// Of the draws so far.
  [[nodiscard]] GRIDRAND_FN const double& weight() const { return weight_; }
  [[nodiscard]] GRIDRAND_FN u64 dimensions_drawn() const { return coordinates_taken() - 1; }

 private:
  friend class point_draws<adaptive_source>;

  template <class Word>
  GRIDRAND_FN Word next_word() {
    const u64 drawn = dimensions_drawn();
    u64 word = next_coordinate<u64>();
    if (GRIDRAND_USUALLY(drawn < warp_.dimensions)) {
      const u32 axis = low_word(drawn);
      const u32 bits = (warp_.cube_bits + warp_.dimensions - 1 - axis) / warp_.dimensions;
      word = word >> bits | u64{cube_} << 1 << (63 - bits);
      cube_ >>= bits;
      const u32 interval = low_word(word >> (64 - warp_.interval_bits));
      const word_span span = warp_.spans[warp_.first_of_axis(axis) + interval];
      word = span.first + lane::mul_wide(word << warp_.interval_bits, span.count).high;
      weight_ = lane::mul(weight_, warp_view::stretch_of(span, warp_.interval_bits));
      note(1 + axis, 1 + interval);
    }
    return static_cast<Word>(word >> (64 - 8 * sizeof(Word)));
  }

  GRIDRAND_FN void note(u32 field, u64 number) {
    if (record_ != nullptr) record_[1 + field / 4] |= number << field % 4 * 16;
  }

  warp_view warp_;
  u64* record_;
  u32 cube_ = 0;  // the digits of the axes yet to be drawn
  double weight_;
};

}  // namespace gridrand::monte_carlo::detail
