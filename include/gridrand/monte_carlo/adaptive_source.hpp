// The source that a function gets under the adaptive method. It draws from a mixture of channels,
// as in Ohl, "Vegas revisited: adaptive Monte Carlo integration beyond factorization" (1999).
//
// A channel has a map for each axis, which sends equal intervals to unequal ones. A point's first
// coordinate chooses a channel, or leaves the point as it is. The weight is 1 over the density of
// the whole mixture, so the unmoved share bounds it. The maps work in whole numbers, so the weight
// is right to rounding.
//
// With no channel there is no choice to make, and the draws are those of the quasi method.
#pragma once

#include <gridrand/core/real_format.hpp>
#include <gridrand/monte_carlo/quasi_source.hpp>

namespace gridrand::monte_carlo::detail {

/// Some of the 2^64 words.
struct word_span {
  u64 first;
  u64 count;
  double density;  // the factor that a channel's density gets from it
};

struct proposal_view {
  static constexpr u32 most_channels = 8;

  u32 dimensions;
  u32 channels;
  u32 interval_bits;       // of each map
  double even_share;       // of the samples, which no channel moves
  const word_span* spans;  // of each map's intervals, and then of each channel's share

  [[nodiscard]] GRIDRAND_FN u32 intervals() const { return 1U << interval_bits; }
  [[nodiscard]] GRIDRAND_FN u32 first_of_map(u32 channel, u32 axis) const {
    return (channel * dimensions + axis) << interval_bits;
  }
  [[nodiscard]] GRIDRAND_FN const word_span& share_of(u32 channel) const {
    return spans[first_of_map(channels, 0) + channel];
  }

  /// A sample's record has the bits of its first output, as weighed, and then those of its weight.
  [[nodiscard]] GRIDRAND_FN u32 record_words() const { return 2; }
};

class adaptive_source : public point_draws<adaptive_source> {
 public:
  /// `record` may be null.
  GRIDRAND_FN adaptive_source(const quasi_view& view, u64 replicate, u64 index,
                              const proposal_view& mixture, u64* record)
      : point_draws{view, replicate, index}, mixture_{mixture}, record_{record} {
    if (mixture.channels > 0) {
      const u64 word = next_coordinate<u64>();
#if defined(__CUDA_ARCH__)
#pragma unroll
#endif
      for (u32 channel = 0; channel < proposal_view::most_channels; ++channel) {
        if (channel == mixture.channels) break;
        const word_span share = mixture.share_of(channel);
        if (word - share.first < share.count) chosen_ = channel;
        densities_[channel] = share.density;
      }
    }
    set_weight(1);
  }

  /// The draws of a copy would move the sample, and be missing from its weight.
  adaptive_source(const adaptive_source&) = delete;  // pass it by reference
  adaptive_source& operator=(const adaptive_source&) = delete;
  adaptive_source(adaptive_source&&) = default;
  adaptive_source& operator=(adaptive_source&&) = default;

  /// Of the draws so far.
  [[nodiscard]] GRIDRAND_FN const double& weight() const {
    return weight_;
  }
  [[nodiscard]] GRIDRAND_FN u64 dimensions_drawn() const {
    return coordinates_taken() - (mixture_.channels > 0 ? 1 : 0);
  }

  /// The next draw's input.
  template <class Word>
  GRIDRAND_FN Word next_word() {
    const u64 axis = dimensions_drawn();
    u64 word = next_coordinate<u64>();
    if (mixture_.channels > 0 && axis < mixture_.dimensions) word = moved(word, low_word(axis));
    return static_cast<Word>(word >> (64 - 8 * sizeof(Word)));
  }

 private:
  GRIDRAND_FN u64 moved(u64 word, u32 axis) {
    const u32 interval = low_word(word >> (64 - mixture_.interval_bits));
    if (chosen_ < mixture_.channels) {
      const word_span& span = mixture_.spans[mixture_.first_of_map(chosen_, axis) + interval];
      word = span.first + lane::mul_wide(word << mixture_.interval_bits, span.count).high;
    }
    double density = mixture_.even_share;
#if defined(__CUDA_ARCH__)
#pragma unroll  // which keeps the densities in registers
#endif
    for (u32 channel = 0; channel < proposal_view::most_channels; ++channel) {
      if (channel == mixture_.channels) break;
      const word_span* const map = mixture_.spans + mixture_.first_of_map(channel, axis);
      const u32 found = channel == chosen_ ? interval : interval_of(word, map);
      densities_[channel] = lane::mul(densities_[channel], map[found].density);
      density = lane::add(density, densities_[channel]);
    }
    set_weight(lane::div(1.0, density));
    return word;
  }

  [[nodiscard]] GRIDRAND_FN u32 interval_of(u64 word, const word_span* map) const {
    u32 found = 0;
    GRIDRAND_ROLLED
    for (u32 step = mixture_.intervals() / 2; step > 0; step /= 2) {
      found += map[found + step].first <= word ? step : 0;
    }
    return found;
  }

  GRIDRAND_FN void set_weight(double weight) {
    weight_ = weight;
    if (record_ != nullptr) record_[1] = lane::as_bits(weight);
  }

  proposal_view mixture_;
  u64* record_;
  u32 chosen_ = proposal_view::most_channels;
  double densities_[proposal_view::most_channels]{};  // of the draws so far, times the shares
  double weight_;
};

}  // namespace gridrand::monte_carlo::detail
