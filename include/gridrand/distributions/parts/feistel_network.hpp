// A keyed permutation of the cells of a rectangle that just holds a given number of items: Black
// and Rogaway, "Ciphers with arbitrary finite domains" (2002). Its rounds add, where exclusive-or
// would give even permutations only. It is no cipher.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

struct round_pair {
  int number = 0;
  u32 offset = 0;  // of its keys

  GRIDRAND_FN void next() {
    ++number;
    offset += 0xBB67AE85U;
  }
};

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

  [[nodiscard]] GRIDRAND_FN int round_pairs() const { return round_pairs_; }

  /// Whether there are at most so many rows, and at most so many columns.
  [[nodiscard]] GRIDRAND_FN bool has_sides_within(u32 length) const {
    return rows_ - 1 < length && last_column() < length;
  }

  /// How far a pair of rounds moves the cells of a column, and then those of a row.
  template <class U>
  [[nodiscard]] GRIDRAND_FN U shift_of_column(round_pair pair, U column) const {
    using namespace lane;
    const U mixed = mix(column, key_[0] + pair.offset, key_[1] + pair.offset);
    return rows_ == 0 ? mixed : mul_wide(mixed, rows_).high;
  }
  template <class U>
  [[nodiscard]] GRIDRAND_FN U shift_of_row(round_pair pair, U row) const {
    return mix(row, key_[2] + pair.offset, key_[3] + pair.offset) >> (32 - column_bits_);
  }

  /// `shifts` gives what the two functions above do, as from a table.
  template <class U, class Shifts>
  GRIDRAND_FN void scramble(U& row, U& column, const Shifts& shifts) const {
    using namespace lane;
    for (round_pair pair; pair.number < round_pairs_; pair.next()) {
      const U shift = shifts.shift_of_column(pair, column);
      row = select(less(row, shift), row + rows_, row) - shift;
      column = (column + shifts.shift_of_row(pair, row)) & last_column();
    }
  }
  template <class U>
  GRIDRAND_FN void scramble(U& row, U& column) const {
    scramble(row, column, *this);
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
