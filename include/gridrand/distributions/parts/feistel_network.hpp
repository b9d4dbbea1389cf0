// A keyed permutation of the cells of a rectangle that just holds a given number of items: Black
// and Rogaway, "Ciphers with arbitrary finite domains" (2002). Its rounds add, where exclusive-or
// would give even permutations only. It is no cipher.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

class feistel_network {
 public:
  feistel_network() = default;
  GRIDRAND_FN feistel_network(const words<4>& key, u64 items) : key_{key} {
    int width = 0;
    while (width < 64 && (items - 1) >> width != 0) ++width;
    column_bits_ = width / 2;
    rows_ = low_word((items - 1) >> column_bits_) + 1;
    // Each pair of rounds shrinks the bias of a pair of entries by about the number of items.
    round_pairs_ = width >= 16 ? 8 : (127 + width) / width;
  }

  GRIDRAND_FN void split(u64 index, u32& row, u32& column) const {
    row = low_word(index >> column_bits_);
    column = low_word(index) & last_column();
  }

  [[nodiscard]] GRIDRAND_FN u64 index_of(u32 row, u32 column) const {
    return u64{row} << column_bits_ | column;
  }

  template <class U>
  GRIDRAND_FN void scramble(U& row, U& column) const {
    using namespace lane;
    u32 offset = 0;
    for (int pair = 0; pair < round_pairs_; ++pair, offset += 0xBB67AE85U) {
      const U mixed = mix(column, key_[0] + offset, key_[1] + offset);
      const U shift = rows_ == 0 ? mixed : mul_wide(mixed, rows_).high;
      row = select(less(row, shift), row + rows_, row) - shift;
      column = (column + (mix(row, key_[2] + offset, key_[3] + offset) >> (32 - column_bits_))) &
               last_column();
    }
  }

 private:
  [[nodiscard]] GRIDRAND_FN u32 last_column() const { return ~0U >> (32 - column_bits_); }

  // The last two multipliers are those of Wellons's lowbias32. Only the top bits are well mixed.
  template <class U>
  GRIDRAND_FN static U mix(U x, u32 first_key, u32 second_key) {
    x = (x + first_key) * 0x9E3779B1U;
    x = (x ^ x >> 16 ^ second_key) * 0x7FEB352DU;
    return (x ^ x >> 15) * 0x846CA68BU;
  }

  words<4> key_{};
  u32 rows_ = 0;  // 0 for 2^32
  int column_bits_ = 1;
  int round_pairs_ = 0;
};

}  // namespace gridrand::detail
