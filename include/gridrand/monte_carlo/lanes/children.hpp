// A Philox generator in each lane, with a seed of its own, as split() makes them. A distribution
// draws from it as samplers.hpp describes.
#pragma once

#include <gridrand/monte_carlo/lanes/cursors.hpp>

namespace gridrand::detail {
namespace {

template <int N>
class lane_children {
  using U = n_lanes<u32, N>;
  using L = n_lanes<u64, N>;

 public:
  static constexpr int count = N;

  /// A lane that stands there already keeps its block.
  GRIDRAND_FN void go_to(const L& seeds, const L& sequences, const L& positions) {
    if (has_block_ != 0) {
      const L changes = (seeds ^ seeds_) | (sequences ^ sequences_) | (positions ^ positions_);
      has_block_ &= lanes_where<relation::equal>(changes, 0U);
    }
    seeds_ = seeds;
    sequences_ = sequences;
    positions_ = positions;
  }

  [[nodiscard]] GRIDRAND_FN const L& positions() const { return positions_; }

  template <class Word>
  GRIDRAND_FN n_lanes<Word, N> take(u64 active) {
    if constexpr (is_same<Word, u32>) {
      return next(active);
    } else {
      const U high = next(active);
      return join_lanes(high, next(active));
    }
  }

  template <class Word, int K>
  GRIDRAND_FN void take(u64 active, lanes<Word, K>* parts, int length) {
    GRIDRAND_ROLLED
    for (int i = 0; i < length; ++i) parts[i] = take<Word>(active);
    taken_ = length * sizeof(Word) / sizeof(u32);
  }

  [[nodiscard]] GRIDRAND_FN array<U, 4> retry_block(u64 later, u32 number, u64 /*wanted*/) const {
    const auto key = block(seeds_, L{philox::retry_label}, L{detail::join(retry_tag, number)});
    return block(join_lanes(key[1], key[0]), sequences_, positions_ + (later - taken_));
  }

 private:
  GRIDRAND_APART static array<U, 4> block(const L& seeds, const L& sequences, const L& indices) {
    const auto index = split_lanes(indices);
    return philox_in_lanes(lane_seeds<U>{split_lanes(seeds)}, split_lanes(sequences), index.low,
                           index.high);
  }

  GRIDRAND_FN U next(u64 active) {
    if ((active & ~has_block_) != 0) {
      block_ = block(seeds_, sequences_, positions_ >> 2);
      has_block_ = all_lanes<N>;
    }
    const U place = cast<u32>(positions_) & 3U;
    const u64 is_even = lanes_where<relation::equal>(place & 1U, 0U);
    const u64 is_early = lanes_below(place, 2U);
    positions_ = blend(active, positions_ + 1U, positions_);
    has_block_ &= ~active | is_even | is_early;
    return blend(is_early, blend(is_even, block_[0], block_[1]),
                 blend(is_even, block_[2], block_[3]));
  }

  L seeds_{0U};
  L sequences_{0U};
  L positions_{0U};
  array<U, 4> block_{};
  u64 has_block_ = 0;  // the lanes whose next word is in it
  u64 taken_ = 0;      // words, by the last value that may retry
};

}  // namespace
}  // namespace gridrand::detail
