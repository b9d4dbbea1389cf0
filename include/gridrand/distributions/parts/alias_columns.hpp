// The arithmetic of an alias table, in memory that the caller gives. It works in integers, so each
// probability is right to 2^-61 and the same on every machine. The weights must be finite and not
// negative, and `heaviest` is the first of the greatest, which is above zero.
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

/// The weight in units of 2^-48 of the heaviest's last place, rounded down.
GRIDRAND_FN __uint128_t fixed_point(double weight, double heaviest) {
  using format = real_format<double>;
  const auto own = static_cast<int>(ordinal(weight) >> format::fraction_bits);
  const auto top = static_cast<int>(ordinal(heaviest) >> format::fraction_bits);
  const u64 significand =
      (lane::as_bits(weight) & format::fraction_mask) | (own > 0 ? format::smallest_normal : 0);
  const int shift = (top > 1 ? top : 1) - (own > 1 ? own : 1);
  return shift > 100 ? 0 : __uint128_t{significand} << 48 >> shift;
}

/// Whole numbers that add up to 2^64. The heaviest is 0 if it has all of that.
GRIDRAND_FN void write_masses(const double* weights, u64 count, u64 heaviest, u64* masses) {
  __uint128_t total = 0;
  for (u64 i = 0; i < count; ++i) total += fixed_point(weights[i], weights[heaviest]);
  int dropped = 0;  // the fewest bits that leave 64
  for (int step = 64; step > 0; step /= 2) {
    if (total >> 63 >> dropped >> step != 0) dropped += step;
  }
  const auto divisor = static_cast<u64>(total >> dropped);
  // Rounding the running sum, and not each weight, keeps the errors from adding up.
  __uint128_t running = 0;
  u64 before = 0;
  for (u64 i = 0; i < count; ++i) {
    running += fixed_point(weights[i], weights[heaviest]);
    const auto upto = static_cast<u64>((running >> dropped << 64) / divisor);
    masses[i] = upto - before;
    before = upto;
  }
}

/// Writes a table_view's two entries for each column. From the last column down, each light one
/// takes what it lacks from the last heavy one. A heavy one that so turns light comes next.
GRIDRAND_FN void pair_up(const u64* masses, int column_bits, u64 heaviest, u32* entries) {
  const u32 columns = 1U << column_bits;
  const u64 capacity = u64{1} << (64 - column_bits);
  const auto is_heavy = [&](u32 i) {
    return masses[i] >= capacity || (i == heaviest && masses[i] == 0);
  };
  for (u32 i = 0; i < columns; ++i) {
    entries[i] = i;  // a full column has the threshold 0 and is its own alias
    entries[columns + i] = 0;
  }
  u32 alias = columns - 1;
  while (!is_heavy(alias)) --alias;
  u64 left = masses[alias];
  for (u32 light = columns; light-- > 0;) {
    if (is_heavy(light)) continue;
    u32 column = light;
    for (u64 mass = masses[light];;) {
      entries[column] = high_word(mass) << column_bits | alias;
      entries[columns + column] = low_word(mass);
      left -= capacity - mass;
      if (left >= capacity) break;
      column = alias--;
      mass = left;
      while (!is_heavy(alias)) --alias;
      left = masses[alias];
    }
  }
}

}  // namespace gridrand::detail
