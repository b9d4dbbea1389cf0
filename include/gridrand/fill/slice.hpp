#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {

/// `count` indices from `first` on, out of `total`.
struct axis {
  /// Any integer types will do.
  template <class A, class B, class C, class = detail::if_integer<decltype(A{} + B{} + C{})>>
  constexpr axis(A first_index, B indices, C all)
      : first{static_cast<u64>(first_index)},
        count{static_cast<u64>(indices)},
        total{static_cast<u64>(all)} {}

  u64 first;
  u64 count;
  u64 total;
};

/// A rectangle of a logical row-major array of rows.total by columns.total values.
struct slice {
  axis rows;
  axis columns;
};

namespace detail {

/// A fill as the back ends see it. Row r of the output starts `pitch * r` values in, and takes
/// its words from `first_word + row_words * r` past the generator.
struct region {
  u64 rows;
  u64 columns;
  u64 pitch;
  u64 first_word;
  u64 row_words;
  u64 total_words;  // how far the generator moves

  [[nodiscard]] GRIDRAND_FN bool empty() const { return rows == 0 || columns == 0; }

  /// How far past the generator a value's first word is.
  [[nodiscard]] GRIDRAND_FN u64 word_at(u64 row, u64 column, u64 value_words) const {
    return first_word + row * row_words + column * value_words;
  }

  /// Whether a generator at `position` has that many words left.
  [[nodiscard]] GRIDRAND_FN bool fits_after(u64 position) const {
    return total_words == 0 || total_words - 1 <= ~position;
  }
};

struct value_shape {
  int words;
  int bytes;
};

/// Checks a request, and joins rows that touch both in memory and in the sequence.
region plan_region(const slice& part, const void* out, u64 pitch, value_shape value);

[[noreturn]] void throw_past_last_position();
[[noreturn]] void throw_bad_parameter(const char* message);

/// How many values fit in 16 words, rounded down to a power of two, and at least one.
GRIDRAND_FN constexpr int in_16_words(int value_words) {
  return value_words > 8 ? 1 : value_words > 4 ? 2 : value_words > 2 ? 4 : 16 / value_words;
}

GRIDRAND_FN constexpr u64 divide_up(u64 n, u64 divisor) {
  return n / divisor + (n % divisor != 0 ? 1 : 0);
}

}  // namespace detail
}  // namespace gridrand
