// The arithmetic of the filters of sample_logits, for both devices. spec/rows.md specifies it.
//
// Each filter keeps the start of one order: by falling logit, and then by rising column. A logit's
// place in it is a whole number, its key, so all that the filters do to a row is to find a *cut*,
// the least key that is kept. Counts and masses are integers, so any search finds the same one.
#pragma once

#include "logit_weights.hpp"

namespace gridrand::detail {

inline constexpr int column_bits = 24;
inline constexpr u32 last_column = most_logit_columns - 1;
static_assert(last_column >> (column_bits - 1) == 1);

/// The two zeros are one logit.
GRIDRAND_FN u64 key_of(float logit, u32 column) {
  return u64{static_cast<u32>(ordinal(logit)) ^ 0x80000000U} << column_bits |
         (last_column - column);
}

GRIDRAND_FN float logit_of(u64 key) {
  const u32 rank = low_word(key >> column_bits);
  return lane::as_real(rank >> 31 != 0 ? rank ^ 0x80000000U : 0 - rank);
}

GRIDRAND_FN u32 column_of(u64 key) {
  return ~low_word(key) & last_column;
}

/// The cut that keeps this logit in any column, and all greater ones, but never -inf.
GRIDRAND_FN u64 cut_at(float logit) {
  return key_of(lane::at_least(logit, chunk_summary::least_top()), last_column);
}

/// A cut, in the form that is quickest to apply.
class logit_mask {
 public:
  GRIDRAND_FN explicit logit_mask(u64 cut) : least_{logit_of(cut)}, last_{column_of(cut)} {}

  [[nodiscard]] GRIDRAND_FN float least() const { return least_; }
  [[nodiscard]] GRIDRAND_FN float operator()(float logit, u32 column) const {
    using namespace lane;
    const bool is_kept = either(logit > least_, both(logit == least_, column <= last_));
    return is_kept ? logit : as_real(minus_infinity_bits);
  }

 private:
  float least_;
  u32 last_;
};

/// Both ends belong to it.
struct key_range {
  u64 least;
  u64 most;

  [[nodiscard]] GRIDRAND_FN bool holds(u64 key) const { return key - least <= most - least; }
};

struct row_filters {
  i64 top_k;
  float top_p;
  float min_p;

  GRIDRAND_FN static row_filters of(const logit_filters& all, u64 row) {
    return {all.top_k.at(row), all.top_p.at(row), all.min_p.at(row)};
  }

  /// Null, or which is wrong.
  [[nodiscard]] GRIDRAND_FN const char* check() const {
    if (top_k < 0) return "top_k must not be negative";
    if (!within(top_p, 0.0F, 1.0F)) return "top_p must be from 0 to 1";
    return within(min_p, 0.0F, 1.0F) ? nullptr : "min_p must be from 0 to 1";
  }

  [[nodiscard]] GRIDRAND_FN bool has_top_k(u64 columns) const {
    return top_k > 0 && static_cast<u64>(top_k) < columns;
  }
  [[nodiscard]] GRIDRAND_FN bool has_top_p() const { return top_p < 1; }
  [[nodiscard]] GRIDRAND_FN bool has_min_p() const { return ordinal(min_p) > 0; }
  [[nodiscard]] GRIDRAND_FN bool has_any(u64 columns) const {
    return has_top_k(columns) || has_top_p() || has_min_p();
  }

  /// top_p cuts at the first logit whose running sum of masses is above this. The share is lowered
  /// by as much as rounding to a float can have raised it, so that 0.3 keeps 3 of 10 equal logits.
  [[nodiscard]] GRIDRAND_FN u64 mass_target(u64 total) const {
    const auto share = static_cast<u64>(lane::mul(top_p, 0x1p64F));
    return target_of(share - (share >> 24), total);
  }
};

/// A logit's mass, from its weight relative to the row's top. 2^24 of them fit 64 bits.
GRIDRAND_FN u64 mass_of(u64 weight) {
  return weight >> 5;
}

/// How far logits lie under the greatest of their row, after the temperature.
struct row_scale {
  /// A search starts with a histogram of even steps, since floats crowd about zero. The last bin
  /// takes all that are deeper than 16, or less after fit_bins.
  static constexpr u32 bins = 1024;

  float top;
  float coldness;
  float bins_per_unit = 64 * coldness;

  /// Makes the bins finer if the chunks' tops are close together, as in a flat row.
  GRIDRAND_FN void fit_bins(float least_top) {
    const float spread = top - least_top;
    if (spread > 1e-30F && spread * bins_per_unit < 32) bins_per_unit = 32 / spread;
  }

  [[nodiscard]] GRIDRAND_FN u64 mass(float logit) const {
    return mass_of(weight_in_chunk(logit, top, coldness));
  }

  [[nodiscard]] GRIDRAND_FN u32 bin(float logit) const {
    const float depth = (top - logit) * bins_per_unit;
    return static_cast<u32>(static_cast<i32>(depth < bins - 1 ? depth : bins - 1));
  }

  /// The cut that keeps the first `count` bins.
  [[nodiscard]] GRIDRAND_FN u64 cut_of_bins(u32 count) const {
    const float guess = top - static_cast<float>(count) / bins_per_unit;
    return cut_where(guess, [&](float logit) { return bin(logit) < count; });
  }

  [[nodiscard]] GRIDRAND_FN u64 cut_of_min_p(const row_filters& filters) const {
    if (!filters.has_min_p()) return cut_at(chunk_summary::least_top());
    const float least = math::log(filters.min_p);
    return cut_where(top + least / coldness,
                     [&](float logit) { return exponent_of(logit, top, coldness) >= least; });
  }

 private:
  /// What `is_kept` says of a logit must hold for each greater one. The guess only saves time.
  template <class Test>
  [[nodiscard]] GRIDRAND_FN u64 cut_where(float guess, const Test& is_kept) const {
    u32 low = low_word(cut_at(chunk_summary::least_top()) >> column_bits);
    u32 high = low_word(cut_at(top) >> column_bits) + 1;
    const u32 near = low_word(cut_at(guess) >> column_bits);
    for (int turn = 0; low < high; ++turn) {
      u32 rank = turn == 0 ? near - 32 : near + 32;
      if (turn > 1 || rank < low || rank >= high) rank = low + (high - low) / 2;
      if (is_kept(logit_of(u64{rank} << column_bits))) {
        high = rank;
      } else {
        low = rank + 1;
      }
    }
    return u64{low} << column_bits;
  }
};

}  // namespace gridrand::detail
