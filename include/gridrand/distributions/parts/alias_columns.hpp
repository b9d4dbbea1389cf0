// The arithmetic of an alias table, in memory that the caller gives. It works in integers, so each
// probability is right to 2^-61 and the same on every machine. The weights must be finite and not
// negative, and `heaviest` is the first of the greatest, which is above zero. If another thread
// changes them meanwhile, the table is worthless, but the code neither traps nor leaves its memory.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

GRIDRAND_FN bool is_weight(double x) {
  return is_finite(x) && ordinal(x) >= 0;
}

/// A table has a power of two of columns, and at least two.
GRIDRAND_FN int column_bits_for(u64 weights) {
  int bits = 1;
  while (u64{1} << bits < weights) ++bits;
  return bits;
}

/// Each weight's mass in turn: whole numbers that add up to 2^64. The heaviest's is 0 if it has all
/// of that. Rounding the running sum, and not each weight, keeps the errors from adding up.
class running_masses {
 public:
  GRIDRAND_FN running_masses(const double* weights, u64 count, u64 heaviest)
      : unit_{last_place(weights[heaviest]) - 48} {
    __uint128_t total = 0;
    for (u64 i = 0; i < count; ++i) total += fixed_point(weights[i]);
    for (int step = 32; step > 0; step /= 2) {
      if (total >> 63 >> dropped_ >> step != 0) dropped_ += step;
    }
    const u64 divisor = total == 0 ? 1 : static_cast<u64>(total >> dropped_);
    u64 rest = 1;
    GRIDRAND_ROLLED
    for (u64& digit : reciprocal_.items) {
      digit = static_cast<u64>((__uint128_t{rest} << 64) / divisor);
      rest = 0 - digit * divisor;
    }
    ++reciprocal_[2];
  }

  GRIDRAND_FN u64 next(double weight) {
    sum_ += fixed_point(weight);
    const auto sum = static_cast<u64>(sum_ >> (dropped_ & 63));
    // This is sum * 2^64 / divisor, rounded down. The reciprocal's excess adds under 2^-64 to a
    // quotient that lies at least 1 / divisor below the next whole number.
    const auto middle = lane::mul_wide(sum, reciprocal_[1]);
    const bool carries = middle.low + lane::mul_wide(sum, reciprocal_[2]).high < middle.low;
    const u64 before = given_;
    given_ = sum * reciprocal_[0] + middle.high + u64{carries};
    return given_ - before;
  }

 private:
  /// Its exponent, counted from that of a subnormal's.
  GRIDRAND_FN static i64 last_place(double weight) {
    const auto field = static_cast<i64>(lane::as_bits(weight) << 1 >> 53);
    return field - i64{field != 0};
  }

  /// The weight in units of 2^-48 of the heaviest's last place, rounded down. It has no branch,
  /// since zeros and tiny weights may come in any order.
  [[nodiscard]] GRIDRAND_FN __uint128_t fixed_point(double weight) const {
    const i64 place = last_place(weight);
    const u64 significand = (lane::as_bits(weight) - (static_cast<u64>(place) << 52)) << 1 >> 1;
    const i64 down = unit_ - lesser(place, unit_);
    const i64 up = place - lesser(place, unit_);
    return __uint128_t{significand >> lesser(down, i64{63})} * (u64{1} << (up & 63));
  }

  i64 unit_;
  int dropped_ = 0;           // from each sum: the fewest bits that leave the total 64
  array<u64, 3> reciprocal_;  // 2^192 / divisor + 1, from the highest digit down
  __uint128_t sum_ = 0;
  u64 given_ = 0;
};

/// Writes a table_view's two entries for each column, and needs a word of `order` for each. From
/// the last column down, each light one takes what it lacks from the last heavy one. A heavy one
/// that so turns light comes next.
GRIDRAND_FN void write_alias_table(const double* weights, u32 count, u32 heaviest, int column_bits,
                                   u32* entries, u32* order) {
  const u64 columns = u64{1} << column_bits;
  const u64 capacity = u64{1} << (64 - column_bits);
  u32* const low = entries + columns;
  // Until a column is settled its entries hold its mass.
  running_masses masses{weights, count, heaviest};
  for (u64 i = 0; i < count; ++i) {
    const u64 mass = masses.next(weights[i]);
    entries[i] = high_word(mass);
    low[i] = low_word(mass);
  }
  for (u64 i = count; i < columns; ++i) entries[i] = low[i] = 0;
  if (entries[heaviest] == 0) entries[heaviest] = low[heaviest] = ~0U;  // 2^64, or near enough

  // `order` has a stack at each end. A branch here would be mispredicted for half of the columns.
  u64 lights = 0;
  for (u64 i = 0; i < columns; ++i) {
    order[lights] = order[columns - 1 - i + lights] = low_word(i);
    lights += entries[i] < high_word(capacity) ? 1 : 0;
  }
  u32* light = order + lights;
  u32* heavy = light;
  u32* const last = order + columns - 1;
  u32 alias = *lesser(heavy, last);
  u64 left = join(entries[alias], low[alias]);
  while (light != order) {
    const u32 column = *--light;
    left -= capacity - join(entries[column], low[column]);
    entries[column] = entries[column] << column_bits | alias;
    while (left < capacity && heavy < last) {
      const u32 next = *++heavy;
      entries[alias] = high_word(left) << column_bits | next;
      low[alias] = low_word(left);
      left += join(entries[next], low[next]) - capacity;
      alias = next;
    }
  }
  for (; heavy <= last; ++heavy) {
    entries[*heavy] = *heavy;  // a full column has the threshold 0 and is its own alias
    low[*heavy] = 0;
  }
}

}  // namespace gridrand::detail
