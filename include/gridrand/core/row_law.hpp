// What a row law is: a distribution whose value is a row of numbers.
//
//   const float shapes[] = {1, 2, 3};
//   float shares[3];
//   rng.draw(gr::dirichlet<float>{shapes, 3}, shares);
//
// Each column takes one draw of an ordinary distribution, its *part*, so a row's words are known in
// advance. A law of reals then finishes the row as a whole. A law of counts deals out a total, and
// each part depends on what is left of it. A row law has:
//
//   part_type, result_type, columns()
//   arrays()       those that it reads, for a fill to check
//   check()        null, or which parameter is wrong; it reads the law's arrays
//   for_row(r)     the law of row r of a fill
//   parts(ok)      an object whose next() moves to a column, and whose law(left) is its part.
//                  Before the first next() that is a harmless one, and only it is used unless ok
//   finish(row)    for reals. It is written for lanes, since a CPU finishes many rows at once
//   total()        for counts
//   column_of(i)   optional, for reals: where draw i goes, if that is not column i
//
// A row law only points to its arrays. They must outlive it, and be in the memory of the device
// that draws.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/real_format.hpp>

namespace gridrand {

/// A parameter that each row of a fill has for itself: the rows' own lie one after another.
template <class T>
struct each_row {
  GRIDRAND_FN explicit each_row(const T* first) : values{first} {}

  const T* values;
};

namespace detail {

/// An array of a row law, as a fill's checks see it.
struct array_use {
  const void* values = nullptr;
  bool is_read = false;
  bool varies = false;
};

}  // namespace detail

/// An array for all rows, or each_row.
template <class T>
struct row_array {
  row_array() = default;
  GRIDRAND_FN row_array(const T* shared) : values{shared} {}
  GRIDRAND_FN row_array(each_row<T> own) : values{own.values}, varies{true} {}

  [[nodiscard]] GRIDRAND_FN row_array for_row(u64 row, u64 length) const {
    return values + (varies ? row * length : 0);
  }
  [[nodiscard]] GRIDRAND_FN detail::array_use use() const { return {values, true, varies}; }

  const T* values = nullptr;
  bool varies = false;
};

/// A number for all rows, or each_row.
template <class T>
struct row_number {
  row_number() = default;
  /// A whole number is never taken from a real.
  template <class Number, class = decltype(T{} + Number{}),
            class = typename detail::only_if<(T(0.5) > 0) || !(Number(0.5) > 0)>::type>
  GRIDRAND_FN row_number(Number shared) : number{static_cast<T>(shared)} {}
  GRIDRAND_FN row_number(each_row<T> own) : each{own} {}

  [[nodiscard]] GRIDRAND_FN T at(u64 row) const { return each.varies ? each.values[row] : number; }
  [[nodiscard]] GRIDRAND_FN detail::array_use use() const {
    return {each.values, each.varies, each.varies};
  }

  T number = 0;
  row_array<T> each;
};

namespace detail {

template <class Law>
inline constexpr bool deals_counts = is_same<typename Law::part_type::result_type, u64>;

template <class T, class Value>
GRIDRAND_FN void put_entry(T* row, int column, Value value) {
  row[column] = static_cast<T>(value);
}

template <class Law, class = void>
inline constexpr bool orders_its_draws = false;
template <class Law>
inline constexpr bool orders_its_draws<Law, decltype(void(declared<Law>().column_of(0)))> = true;

/// A law that no fill takes has no for_row.
template <class Law>
GRIDRAND_FN auto law_of_row(const Law& law, u64 row, int /*first_choice*/)
    -> decltype(law.for_row(row)) {
  return law.for_row(row);
}
template <class Law>
GRIDRAND_FN Law law_of_row(const Law& law, u64 /*row*/, long /*second_choice*/) {
  return law;
}

/// The parts of a law whose columns are all alike.
template <class Part>
struct equal_parts {
  GRIDRAND_FN void next() {}
  [[nodiscard]] GRIDRAND_FN Part law(u64 /*left*/) const { return {}; }
};

/// A source may overload this, to have its words before it pays for a part's set-up.
template <class Source, class Parts>
GRIDRAND_FN auto draw_part(Source& rng, const Parts& parts, u64 left) {
  return rng.draw(parts.law(left));
}

/// Unless `is_right`, it takes the same words, and marks every entry: NaN, or all ones. The law's
/// arrays are then not read.
template <class Source, class Law, class Row>
GRIDRAND_FN void draw_row(Source& rng, const Law& law, Row row, bool is_right) {
  auto parts = law.parts(is_right);
  u64 left = 0;
  if constexpr (deals_counts<Law>) left = is_right ? law.total() : 0;
  for (int i = 0; i < law.columns(); ++i) {
    // With nothing left, any part gives 0.
    if (is_right && (!deals_counts<Law> || left > 0)) parts.next();
    const auto value = draw_part(rng, parts, left);
    if constexpr (deals_counts<Law>) {
      put_entry(row, i, is_right ? value : ~u64{0});
      left -= value;
    } else {
      int column = i;
      if constexpr (orders_its_draws<Law>) column = law.column_of(i);
      put_entry(row, column, is_right ? value : not_a_number<typename Law::result_type>());
    }
  }
  if constexpr (!deals_counts<Law>) {
    if (is_right) law.finish(row);
  }
}

/// The type of an entry of a row, which may be lanes.
template <class Row>
using entry_of = decltype(-declared<Row>()[0]);

/// Sums over a row are doubles, since a float would drift by percents over millions of entries.
template <class T, class F>
GRIDRAND_FN auto as_doubles(F x) {
  using lane::widen;
  if constexpr (is_same<T, float>) {
    return widen(x);
  } else {
    return x;
  }
}
template <class T, class Doubles>
GRIDRAND_FN auto from_doubles(Doubles x) {
  using lane::round_to_float;
  if constexpr (is_same<T, float>) {
    return round_to_float(x);
  } else {
    return x;
  }
}

}  // namespace detail
}  // namespace gridrand
