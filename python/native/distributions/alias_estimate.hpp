// categorical's values for a few words, without the alias table of a long list of weights.
//
// write_alias_table goes from the last column down. So a column's threshold and alias follow from
// two running sums that way: what the light columns lack, and what the heavy ones can spare.
// They are estimated here in reals, with a column's capacity as the unit, and kept for each block
// of columns. passing_weights.hpp does the same for short lists, in lanes and with no memory.
#pragma once

#include <algorithm>
#include <cmath>
#include <gridrand/distributions/parts/alias_columns.hpp>
#include <optional>
#include <vector>

namespace gridrand::python {

/// The sum of term(x) over `count` numbers. It rounds at most count / 8 + 10 times in a row.
template <class Term>
double sum_of(const double* numbers, i64 count, const Term& term) {
  double sums[8] = {};  // apart, so that no addition waits for the last
  i64 i = 0;
  for (; i + 8 <= count; i += 8) {
    for (int j = 0; j < 8; ++j) sums[j] += term(numbers[i + j]);
  }
  double total =
      ((sums[0] + sums[4]) + (sums[2] + sums[6])) + ((sums[1] + sums[5]) + (sums[3] + sums[7]));
  for (; i < count; ++i) total += term(numbers[i]);
  return total;
}

class alias_estimate {
 public:
  /// The weights must be probabilities, and outlive it.
  alias_estimate(const double* odds, i64 count)
      : weights_{odds},
        count_{count},
        columns_{i64{1} << detail::column_bits_for(count)},
        above_((count + block - 1) / block + 1) {
    const auto blocks = static_cast<i64>(above_.size()) - 1;
    double total = 0;
    for (i64 i = 0; i < blocks; ++i) {
      above_[i].spare = sum_of(odds + i * block, length_of(i), [](double x) { return x; });
      total += above_[i].spare;
    }
    const auto columns = static_cast<double>(columns_);
    scale_ = columns / total;
    // A sum is at most `columns`, and has been rounded once for each block and within one.
    margin_ = columns * (columns / block + block) * 0x1p-50;
    above_[blocks].lack = static_cast<double>(columns_ - count);
    for (i64 i = blocks - 1; i >= 0; --i) {
      const double net = above_[i].spare * scale_ - static_cast<double>(length_of(i));
      const double gross = sum_of(odds + i * block, length_of(i),
                                  [scale = scale_](double x) { return std::abs(x * scale - 1); });
      above_[i] = {above_[i + 1].lack + std::max(gross - net, 0.0) / 2,
                   above_[i + 1].spare + std::max(gross + net, 0.0) / 2};
    }
  }

  /// Nothing, if rounding or the retry stream could change the choice.
  [[nodiscard]] std::optional<i64> choice(u32 word) const {
    const i64 column = word & (columns_ - 1);
    const double own = surplus_of(column);
    if (std::abs(own) <= margin_) return {};
    const double share = word * 0x1p-32;
    const double doubt = margin_ + static_cast<double>(columns_) * 0x1p-31;
    if (own < 0) {
      if (share < own + 1 - doubt) return column;
      if (share < own + 1 + doubt) return {};
      const auto giver = passing(&sums::spare, sums_above(column).lack);
      return giver ? std::optional{giver->column} : std::nullopt;
    }
    const auto taker = passing(&sums::lack, sums_above(column).spare + own);
    if (!taker || std::abs(1 - taker->excess - share) < doubt) return {};
    if (share < 1 - taker->excess) return column;
    for (i64 next = column - 1; next >= 0; --next) {
      if (surplus_of(next) > margin_) return next;
      if (surplus_of(next) > -margin_) break;
    }
    return {};
  }

 private:
  static constexpr i64 block = 64;

  struct sums {
    double lack = 0;
    double spare = 0;

    void include(double surplus) {
      lack += (std::abs(surplus) - surplus) / 2;
      spare += (std::abs(surplus) + surplus) / 2;
    }
  };

  struct passage {
    i64 column;
    double excess;
  };

  [[nodiscard]] i64 length_of(i64 index) const { return std::min(block, count_ - index * block); }

  [[nodiscard]] double surplus_of(i64 column) const {
    return column < count_ ? weights_[column] * scale_ - 1 : -1;
  }

  [[nodiscard]] sums sums_above(i64 column) const {
    if (column >= count_) return {static_cast<double>(columns_ - 1 - column), 0};
    const i64 index = column / block;
    sums found = above_[index + 1];
    for (i64 i = column + 1; i < index * block + length_of(index); ++i) {
      found.include(surplus_of(i));
    }
    return found;
  }

  /// The column at which one of the sums passes `bound`, if that is clear.
  [[nodiscard]] std::optional<passage> passing(double sums::*which, double bound) const {
    const auto if_clear = [&](i64 column, double before, double after) {
      const bool is_clear = bound - before > margin_ && after - bound > margin_;
      return is_clear ? std::optional{passage{column, after - bound}} : std::nullopt;
    };
    const auto start = std::partition_point(above_.begin(), above_.end(),
                                            [&](const sums& each) { return each.*which > bound; });
    if (start == above_.end()) {  // among the columns past the weights, which each lack 1
      const double whole = std::floor(bound);
      return if_clear(columns_ - 1 - static_cast<i64>(whole), whole, whole + 1);
    }
    const i64 first = (start - above_.begin() - 1) * block;
    sums running = *start;
    for (i64 i = std::min(first + block, count_) - 1; i >= std::max<i64>(first, 0); --i) {
      const double before = running.*which;
      running.include(surplus_of(i));
      if (running.*which > bound) return if_clear(i, before, running.*which);
    }
    return {};
  }

  const double* weights_;
  i64 count_;
  i64 columns_;
  std::vector<sums> above_;  // over each block and all the later columns
  double scale_ = 0;
  double margin_ = 0;
};

}  // namespace gridrand::python
