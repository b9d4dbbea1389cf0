// The digits of a plain Sobol point, straight from its index.
//
// Binary digits are held in reverse here, the first after the point in bit 0. Arithmetic carries
// toward later digits then, which is what a scramble needs, and 32 digits are the low half of 64.
#pragma once

#include <gridrand/core/array_view.hpp>

namespace gridrand {
namespace detail {

/// One dimension's direction numbers, four at a time: entry k of group g is the XOR of the numbers
/// 4g + b for each bit b of k. The first 32 numbers have no digit past the 32nd.
struct direction_sums {
  u32 early[16][16];  // digits 1 to 32
  u32 late[8][16];    // digits 33 to 64, of groups 8 to 15
};

template <class Code>
GRIDRAND_FN u32 sum_of_groups(const u32 (*groups)[16], Code code) {
  u32 sum = 0;
  GRIDRAND_ROLLED
  for (; code != 0; code >>= 4, ++groups) {
    if (code % 16 != 0) sum ^= (*groups)[code % 16];
  }
  return sum;
}

/// Points come in the order of the Gray code (Antonov and Saleev, 1979), as SciPy's and cuRAND's
/// do. The digits are linear in the index: those of i ^ j are those of i, XOR those of j.
template <class Word>
GRIDRAND_FN Word plain_digits(const direction_sums& dimension, u64 index) {
  const u64 code = index ^ index >> 1;
  u32 early = sum_of_groups(dimension.early, low_word(code));
  if (GRIDRAND_USUALLY(high_word(code) == 0)) return early;
  early ^= sum_of_groups(dimension.early + 8, high_word(code));
  return static_cast<Word>(join(sum_of_groups(dimension.late, high_word(code)), early));
}

/// plain_digits<u32> of the index 2^bit, for a bit below 32. It takes no loop.
GRIDRAND_FN u32 plain_digits_of_power(const direction_sums& dimension, u32 bit) {
  const auto number = [&](u32 i) { return dimension.early[i / 4][1U << i % 4]; };
  return number(bit) ^ (bit == 0 ? 0 : number(bit - 1));
}

}  // namespace detail

/// What a sobol_table, or a portable one, converts to. It owns nothing, and a kernel takes it by
/// value.
struct sobol_view {
  const detail::direction_sums* rows = nullptr;
  u32 dimensions = 0;
  const detail::direction_sums* device_rows = nullptr;  // a portable table's second copy
  detail::home home = detail::home::unknown;

  /// The rows that the calling code can read.
  [[nodiscard]] GRIDRAND_FN const detail::direction_sums* data() const {
    return detail::copy_at_hand(rows, device_rows);
  }
};

}  // namespace gridrand
