// How a tally sums weights of any size, so that no order of threads can change a sum.
//
// As in Demmel and Nguyen, "Parallel reproducible summation" (2015), exponents fall into fixed
// classes, and a bin keeps only its greatest classes. A weight is rounded to a whole number of its
// class's units, from 2^30 to 2^59, and integers add up in any order. Class c adds to plane c % 3,
// where it displaces a lesser class. What is displaced is under 2^-58 of a weight that stays.
//
// A plane has a low word for each bin, and an upper word for the carries. The five lowest bits of
// both are a tag that names their class. So one atomic addition both adds and shows whose word it
// was, and no lock is needed.
#pragma once

#include <gridrand/core/counters.hpp>
#include <gridrand/core/exact.hpp>
#include <gridrand/monte_carlo/layout.hpp>

namespace gridrand::monte_carlo::detail {

inline constexpr u32 tally_planes = 3;
inline constexpr u32 tag_bits = 5;
inline constexpr u32 tag_mask = (1U << tag_bits) - 1;

struct weight_class {
  static constexpr u32 binades = 29;
  static constexpr int least_bits = 30;
  // It puts 2^-22 to 2^7 in one class, where a weight near 1 seldom carries. It also leaves the
  // tag 0 to a word that nothing has reached.
  static constexpr u32 offset = 159;

  u32 plane;
  u32 tag;

  GRIDRAND_FN static weight_class numbered(u32 number) {
    return {number % tally_planes, number / tally_planes};
  }
  [[nodiscard]] GRIDRAND_FN u32 number() const { return tag * tally_planes + plane; }

  /// Its unit is 2 to this power.
  [[nodiscard]] GRIDRAND_FN int unit_exponent() const {
    return static_cast<int>(number() * binades - offset) - real_format<double>::bias - least_bits;
  }
};

/// low + 2^64 * high, in units shifted past the tag.
struct tally_amount {
  u64 low;
  i64 high;

  [[nodiscard]] GRIDRAND_FN tally_amount negated() const {
    return {0 - low, low == 0 ? -high : ~high};
  }
};

struct tally_weight {
  weight_class size;
  tally_amount amount;
};

/// The weights of one class. Most follow one of their own class, and a CPU that can guess so need
/// not wait for a weight to know where it goes.
class class_window {
 public:
  [[nodiscard]] GRIDRAND_FN bool holds(double weight) const {
    return (high_word(lane::as_bits(opaque(weight))) & 0x7FFFFFFF) - bottom_ < span_;
  }

  /// To the class of a weight that is finite and not 0. Returns what whole() is to be given.
  GRIDRAND_FN double move_to(double weight) {
    // A double cannot hold the units in 1 of the least classes, so their weights are lifted first.
    const bool is_tiny = exponent_of(weight) < 2 * weight_class::binades;
    const u32 lift = is_tiny ? 128 : 0;
    if (is_tiny) weight = lane::mul(weight, 0x1p128);
    const u32 number = (exponent_of(weight) - lift + weight_class::offset) / weight_class::binades;
    const u32 bottom = number * weight_class::binades - weight_class::offset;
    size_ = weight_class::numbered(number);
    units_ = power_of_two<double>(-size_.unit_exponent() - static_cast<int>(lift));
    bottom_ = bottom << 20;
    span_ = is_tiny ? 0 : lesser(+weight_class::binades, 0x7FF - bottom) << 20;
    return weight;
  }

  [[nodiscard]] GRIDRAND_FN tally_weight whole(double weight) const {
    const u64 sign = lane::spread_top_bit(lane::as_bits(opaque(weight)));
    const auto units = static_cast<i64>(lane::fma(lane::absolute(weight), units_, 0.5));
    const u64 low = static_cast<u64>(units) << tag_bits;
    return {size_, {(low ^ sign) - sign, static_cast<i64>(sign)}};
  }

 private:
  GRIDRAND_FN static u32 exponent_of(double weight) {
    return high_word(lane::as_bits(opaque(weight))) >> 20 & 0x7FF;
  }

  weight_class size_{};
  double units_ = 0;  // in 1
  u32 bottom_ = 0;    // the high word of its least weight
  u32 span_ = 0;
};

/// One bin's word in one row, with the row's mark of having been reached.
struct tagged_word {
  u64* word;
  u64* is_reached;
  bool is_shared;

  /// Calls carry(tag, count) for what leaves the top of the word.
  template <class Carry>
  GRIDRAND_FN void add(u32 tag, tally_amount amount, const Carry& carry) const {
    for (;;) {
      const u64 before = fetch_add(word, amount.low, is_shared);
      const u32 owner = low_word(before) & tag_mask;
      if (GRIDRAND_SELDOM(owner < tag)) {
        take_over(tag, before + amount.low);
        continue;
      }
      const i64 excess = amount.high + (before + amount.low < before ? 1 : 0);
      if (GRIDRAND_SELDOM(excess != 0)) carry(owner, excess);
      if (GRIDRAND_USUALLY(owner == tag)) return;
      // It went to a greater class, which must give it back.
      tag = owner;
      amount = amount.negated();
    }
  }

 private:
  GRIDRAND_FN void take_over(u32 tag, u64 seen) const {
    raise_to(is_reached, 1, is_shared);
    GRIDRAND_ROLLED
    while ((seen & tag_mask) < tag) {
      const u64 found = compare_and_swap(word, seen, tag, is_shared);
      if (found == seen) return;
      seen = found;
    }
  }
};

/// `upper()` gives the word for the carries.
template <class Upper>
GRIDRAND_FN void add_to_plane(const tally_weight& weight, const tagged_word& low,
                              const Upper& upper) {
  low.add(weight.size.tag, weight.amount, [&](u32 tag, i64 count) {
    upper().add(tag, {static_cast<u64>(count) << tag_bits, 0}, [](u32 /*tag*/, i64 /*count*/) {});
  });
}

/// Six rows of a word for each bin: the planes' low words, then their upper words. After them comes
/// a word for each row, which is 1 once something has reached it.
struct tally_words {
  static constexpr u32 rows = 2 * tally_planes;

  u64* words;
  u32 bins;
  bool is_shared;

  [[nodiscard]] GRIDRAND_FN u64 size() const { return bins == 0 ? 0 : rows * (u64{bins} + 1); }
  [[nodiscard]] GRIDRAND_FN u64* row(u32 number) const { return words + number * bins; }

  GRIDRAND_FN void add(u32 bin, const tally_weight& weight) const {
    const u32 plane = weight.size.plane;
    add_to_plane(weight, at(plane, bin), [&] { return at(tally_planes + plane, bin); });
  }

 private:
  [[nodiscard]] GRIDRAND_FN tagged_word at(u32 number, u32 bin) const {
    return {words + (number * bins + bin), row(rows) + number, is_shared};
  }
};

}  // namespace gridrand::monte_carlo::detail
