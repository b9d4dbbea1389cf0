// Sobol points, directly indexed: Sobol, "On the distribution of points in a cube and the
// approximate evaluation of integrals" (1967).
//
//   const gr::sobol points{table, seed};  // or gr::sobol{table}, for plain ones
//   const double x = points.at(index, dimension, gr::normal<double>{});
//
// A coordinate is a word of 32 or 64 bits, whichever the law takes. The shorter is the top half of
// the longer. Point 0 is kept: without it the first 2^m points would not be balanced.
#pragma once

#include <gridrand/core/distribution.hpp>
#include <gridrand/core/marks.hpp>
#include <gridrand/quasi/directions.hpp>
#include <gridrand/quasi/owen.hpp>

namespace gridrand {
namespace detail {

struct sobol_access;

template <class Law>
GRIDRAND_FN constexpr bool suits_sobol() {
  static_assert(maps_one_input<Law>(),
                "a Sobol coordinate needs a law that inverts one input, such as uniform, normal or "
                "exponential: one that rejects or retries would need more");
  return maps_one_input<Law>();
}

}  // namespace detail

/// Small, and passed by value. The table must outlive it, and be in memory that its user can read.
class sobol {
 public:
  /// Plain points, which equal SciPy's and cuRAND's.
  GRIDRAND_FN explicit sobol(sobol_view table) : table_{table} {}

  /// Owen-scrambled points. Each seed and sequence is an independent scrambling, and shares no
  /// words with the generator of that address.
  GRIDRAND_FN sobol(sobol_view table, seed key, sequence which = {})
      : table_{table}, key_{key}, sequence_{which.value}, scrambled_{true} {}

  /// `law` at one coordinate of a point. A dimension that the table lacks marks the value, as a bad
  /// parameter does.
  template <class Index, class Dimension, class Distribution, class = detail::if_integer<Index>,
            class = detail::if_integer<Dimension>>
  [[nodiscard]] GRIDRAND_FN typename Distribution::result_type at(Index index, Dimension dimension,
                                                                  const Distribution& law) const {
    if constexpr (detail::suits_sobol<Distribution>()) {
      using word = detail::unsigned_like<typename Distribution::input_type>;
      if (static_cast<u64>(dimension) >= table_.dimensions) {
        return detail::marked_value<typename Distribution::result_type>();
      }
      auto digits = detail::plain_digits<word>(table_.data()[dimension], static_cast<u64>(index));
      if (scrambled_)
        digits = detail::owen_scramble(digits, key<word>(static_cast<u32>(dimension)));
      return law(lane::reverse_bits(digits));
    } else {
      return {};
    }
  }

  [[nodiscard]] GRIDRAND_FN u32 dimensions() const { return table_.dimensions; }
  [[nodiscard]] GRIDRAND_FN bool is_scrambled() const { return scrambled_; }

 private:
  friend struct detail::sobol_access;

  template <class Word>
  [[nodiscard]] GRIDRAND_FN detail::owen_key<Word> key(u32 dimension) const {
    return detail::make_owen_key<Word>(
        [&](u32 half) { return detail::owen_block(key_, sequence_, dimension, half); });
  }

  sobol_view table_;
  seed key_;
  u64 sequence_ = 0;
  bool scrambled_ = false;
};

struct detail::sobol_access {
  GRIDRAND_FN static const sobol_view& table(const sobol& points) { return points.table_; }

  template <class Word>
  GRIDRAND_FN static owen_key<Word> key(const sobol& points, u32 dimension) {
    return points.key<Word>(dimension);
  }
};

}  // namespace gridrand
