// Turns weights into shares of 2^64 inputs, on the host. It works in integers, so each probability
// is right to 2^-61 and the same on every machine.
#pragma once

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <vector>

#include <gridrand/core/real_format.hpp>

namespace gridrand::detail {

/// Throws std::invalid_argument unless all are finite, none is negative and some are above zero.
inline std::size_t find_heaviest(const double* weights, std::size_t count) {
  std::size_t heaviest = 0;
  for (std::size_t i = 0; i < count; ++i) {
    if (!is_finite(weights[i]) || ordinal(weights[i]) < 0) {
      throw std::invalid_argument{"weights must be finite and not negative, and the one at index " +
                                  std::to_string(i) + " is not"};
    }
    if (ordinal(weights[i]) > ordinal(weights[heaviest])) heaviest = i;
  }
  if (ordinal(weights[heaviest]) == 0) throw std::invalid_argument{"weights are all zero"};
  return heaviest;
}

/// The weight in units of 2^-48 of the heaviest's last place, rounded down.
inline __uint128_t fixed_point(double weight, double heaviest) {
  using format = real_format<double>;
  const auto field = [](double x) { return static_cast<int>(ordinal(x) >> format::fraction_bits); };
  const u64 significand = (lane::as_bits(weight) & format::fraction_mask) |
                          (field(weight) > 0 ? format::smallest_normal : 0);
  const int shift = std::max(field(heaviest), 1) - std::max(field(weight), 1);
  return shift > 100 ? 0 : __uint128_t{significand} << 48 >> shift;
}

/// Whole numbers that add up to 2^64. The heaviest is 0 if it has all of that.
inline std::vector<u64> masses_of(const double* weights, std::size_t count, std::size_t heaviest) {
  __uint128_t total = 0;
  for (std::size_t i = 0; i < count; ++i) total += fixed_point(weights[i], weights[heaviest]);
  int dropped = 0;
  while (total >> dropped >> 64 != 0) ++dropped;
  const auto divisor = static_cast<u64>(total >> dropped);
  // Rounding the running sum, and not each weight, keeps the errors from adding up.
  std::vector<u64> masses(count);
  __uint128_t running = 0;
  u64 before = 0;
  for (std::size_t i = 0; i < count; ++i) {
    running += fixed_point(weights[i], weights[heaviest]);
    const auto upto = static_cast<u64>((running >> dropped << 64) / divisor);
    masses[i] = upto - before;
    before = upto;
  }
  return masses;
}

}  // namespace gridrand::detail
