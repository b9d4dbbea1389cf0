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

  /// The exponent's field in its greatest weights.
  [[nodiscard]] GRIDRAND_FN u32 top_exponent() const {
    return (number() + 1) * binades - 1 - offset;
  }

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

/// A weight's size in its class's units, shifted past the tag. It is `depth` binades below the top
/// of that class.
GRIDRAND_FN u64 units_in(u64 bits, u32 depth) {
  const u64 digits = bits << 11 | real_format<double>::sign;
  return ((digits >> depth) + (tag_mask + 1) / 2) & ~u64{tag_mask};
}

/// Of a weight that is finite and not 0.
GRIDRAND_FN tally_weight whole_weight(u64 bits) {
  u32 exponent = high_word(bits) >> 20 & 0x7FF;
  if (GRIDRAND_SELDOM(exponent == 0)) {
    bits = lane::as_bits(lane::mul(lane::as_real(bits), 0x1p64));
    exponent = (high_word(bits) >> 20 & 0x7FF) - 64;
  }
  const weight_class size =
      weight_class::numbered((exponent + weight_class::offset) / weight_class::binades);
  const u64 low = units_in(bits, size.top_exponent() - exponent);
  const u64 sign = lane::spread_top_bit(bits);
  return {size, {(low ^ sign) - sign, static_cast<i64>(sign)}};
}

/// One bin's word in one row, with the row's mark of having been reached.
struct tagged_word {
  u64* word;
  u64* is_reached;
  bool is_shared;

  /// Calls carry(tag, count) for what leaves the top of the word. An amount that lands in a lesser
  /// class's word does no harm, since that class is about to be displaced.
  template <class Carry>
  GRIDRAND_FN void add(u32 tag, tally_amount amount, const Carry& carry) const {
    u64 before = fetch_add(word, amount.low, is_shared);
    const bool is_own = (low_word(before) & tag_mask) == tag;
    if (GRIDRAND_USUALLY(is_own && amount.high == 0 && before + amount.low >= before)) return;
    for (;; before = fetch_add(word, amount.low, is_shared)) {
      const bool takes_over = (low_word(before) & tag_mask) < tag;
      const u64 taken_out = takes_over ? exchange(word, tag + amount.low, is_shared) : 0;
      if (takes_over) {
        before = tag;
        set_once(is_reached);
      }
      const u32 owner = low_word(before) & tag_mask;
      const i64 excess = amount.high + (before + amount.low < before ? 1 : 0);
      if (excess != 0) carry(owner, excess);

      const u32 rival = low_word(taken_out) & tag_mask;
      if (owner > tag) {  // it went to a greater class, which must give it back
        tag = owner;
        amount = amount.negated();
      } else if (rival >= tag) {  // another thread took over first, and its sum must go back in
        tag = rival;
        amount = {taken_out - rival, 0};
      } else {
        return;
      }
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
