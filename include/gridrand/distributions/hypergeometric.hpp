// The hypergeometric law: the good items in a sample drawn without replacement.
//
// The items form a table of two rows, good and bad, and two columns, taken and left. It counts the
// cell in the smaller row and the smaller column: by search below a mean of 20, and by rejection
// from there on. parts/ has both methods and their sources.
//
// Range: all that can happen, within 10 stddev + 32 of the mean or 95 of the nearer end.
// Words: four.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/distributions/parts/count_hat.hpp>
#include <gridrand/distributions/parts/count_search.hpp>

namespace gridrand {
namespace detail {

/// The other cells of the table, when the counted one is 0.
struct urn_cells {
  double row = 0;
  double column = 0;
  double opposite = 0;

  /// For count_search.
  [[nodiscard]] GRIDRAND_FN double at(double count) const {
    using namespace lane;
    return div(mul(sub(row, count), sub(column, count)), add(opposite, add(count, 1.0)));
  }
};

class hypergeometric_sampler : public whole_sampler<hypergeometric_sampler> {
 public:
  using input_type = array<u64, 2>;
  static constexpr u64 most_items = 9'000'000'000'000'000;  // items + 4 is exact as a double

  GRIDRAND_FN hypergeometric_sampler(u64 good, u64 bad, u64 sample, u64 largest_result) {
    using namespace lane;
    require(good <= most_items, "ngood must be from 0 to 9e15");
    require(bad <= most_items, "nbad must be from 0 to 9e15");
    const u64 items = good + bad;
    require(items <= most_items, "ngood + nbad must be at most 9e15");
    require(sample <= items, "nsample must be from 0 to ngood + nbad");
    if (!require(lesser(good, sample) <= largest_result,
                 "ngood and nsample are too large for the type, which must hold the lesser")) {
      return;
    }
    const u64 row = lesser(good, bad);
    const u64 column = lesser(sample, items - sample);
    u64 counted = 0;
    if (const u64 most = lesser(row, column); most > 0) {
      const urn_cells cells{signed_to_real(row), signed_to_real(column),
                            signed_to_real(items - row - column)};
      const double mean = div(mul(cells.row, cells.column), signed_to_real(items));
      if (less(mean, search_limit)) {
        search_ = {depth_of(cells), cells, static_cast<int>(lesser<u64>(most, last_searched))};
      } else {
        counted = static_cast<u64>(static_cast<i64>(mean));
        set_hat(cells, mean, signed_to_real(counted));
      }
    }
    const u64 good_in_column = row == good ? counted : column - counted;
    start_at(column == sample ? good_in_column : good - good_in_column);
    sign_ = (row == good) == (column == sample) ? 0 : ~u64{0};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    auto tried = searches_ ? search_.attempt(input[0]) : hat_.attempt(input, *this, squared_bar_);
    tried.value = (tried.value ^ sign_) - sign_;
    return tried;
  }

  /// For count_hat. A table's probability is in proportion to those of its cells as Poisson counts.
  /// It adds an item to each cell, so that the ends are no special cases.
  template <class F>
  [[nodiscard]] GRIDRAND_FN array<F, 2> squared_weight(F offset) const {
    using namespace lane;
    array<F, 2> weight{{F{1.0}, F{stirling_error_}}};
    F step = offset;
    F excess = add(-offset, excess_);
    // Going round the table, the cells rise and fall in turn.
    GRIDRAND_ROLLED
    for (int i = 0; i < 4; ++i) {
      const F cell = add(step, padded_[i]);
      weight = {{mul(weight[0], cell), add(weight[1], poisson_exponent(cell, excess))}};
      step = -step;
      excess = -excess;
    }
    return weight;
  }

 private:
  GRIDRAND_FN static double items_in(const urn_cells& cells) {
    return lane::add(lane::add(cells.row, cells.column), cells.opposite);
  }

  /// The logarithm of a! c! / (b! d!), less what Stirling's formula gives for it.
  GRIDRAND_FN static double error_of(const array<double, 4>& factorials) {
    double sum = 0;
    GRIDRAND_ROLLED
    for (int i = 0; i < 4; ++i) sum = lane::sub(poisson_exponent(factorials[i], 0.0), sum);
    return sum;
  }

  /// -ln P(0), from Stirling's formula for its four factorials, with what cancels taken out.
  GRIDRAND_FN static double depth_of(const urn_cells& cells) {
    using namespace lane;
    const double rest = add(cells.opposite, 1.0);
    const double all = add(items_in(cells), 1.0);
    const double cross = div(mul(cells.row, cells.column), mul(all, rest));
    double sum = error_of({{add(rest, cells.row), rest, add(rest, cells.column), all}});
    sum = fma(log1p_minus(cross, 0.0), sub(rest, 0.5), sum);
    sum = fma(log1p_minus(div(-cells.row, all), 0.0), cells.column, sum);
    return -fma(log1p_minus(div(-cells.column, all), 0.0), cells.row, sum);
  }

  /// a * b / c - whole, where a * b may have more digits than a double.
  GRIDRAND_FN static double quotient_less(double a, double b, double c, double whole) {
    using namespace lane;
    const double product = mul(a, b);
    return div(add(fma(-whole, c, product), fma(a, b, -product)), c);
  }

  GRIDRAND_FN void set_hat(const urn_cells& cells, double mean, double whole) {
    using namespace lane;
    searches_ = false;
    const double items = items_in(cells);
    const array<double, 4> margins{
        {cells.row, cells.column, sub(items, cells.row), sub(items, cells.column)}};
    const double dispersion = div(mul(margins[2], margins[3]), mul(items, sub(items, 1.0)));
    hat_ = {sqrt(mul(mean, dispersion)), sub(1.0, dispersion),
            quotient_less(cells.row, cells.column, items, whole), whole,
            sub(at_most(cells.row, cells.column), whole)};

    const double less_whole = sub(1.0, whole);
    padded_ = {{add(whole, 1.0), add(cells.row, less_whole), add(cells.opposite, add(whole, 1.0)),
                add(cells.column, less_whole)}};
    const double all = add(items, 4.0);
    excess_ = quotient_less(add(cells.row, 2.0), add(cells.column, 2.0), all, padded_[0]);
    stirling_error_ = -stirling_series(div(1.0, all));
    squared_bar_ = mul(mul(mul(hat_.height(), hat_.height()), all), two_pi);
    double k = items;
    GRIDRAND_UNROLL
    for (const double margin : margins.items) {
      k = add(k, 1.0);
      const double share = div(add(margin, 1.0), k);
      squared_bar_ = mul(mul(mul(share, share), add(margin, 2.0)), squared_bar_);
      stirling_error_ = add(stirling_error_, stirling_series(div(1.0, add(margin, 2.0))));
    }
  }

  bool searches_ = true;
  u64 sign_ = 0;  // all ones to negate
  count_search<urn_cells> search_;
  count_hat hat_;
  // At offset 0, and with the added items: the four cells, and the counted one's mean less itself.
  array<double, 4> padded_{};
  double excess_ = 0;
  double stirling_error_ = 0;
  double squared_bar_ = 0;
};

}  // namespace detail

template <class T = i64>
struct hypergeometric : detail::hypergeometric_sampler {
  using result_type = T;
  static constexpr const char* name = "hypergeometric";
  static constexpr const char* summary = "Good items in a sample without replacement";

  GRIDRAND_FN hypergeometric() : hypergeometric{1, 1, 1} {}
  template <class Good, class Bad, class Sample, class = detail::if_integer<Good>,
            class = detail::if_integer<Bad>, class = detail::if_integer<Sample>>
  GRIDRAND_FN hypergeometric(Good ngood, Bad nbad, Sample nsample)
      : hypergeometric_sampler{static_cast<u64>(ngood), static_cast<u64>(nbad),
                               static_cast<u64>(nsample), detail::largest<T>},
        ngood_{static_cast<u64>(ngood)},
        nbad_{static_cast<u64>(nbad)},
        nsample_{static_cast<u64>(nsample)} {}

  [[nodiscard]] GRIDRAND_FN u64 ngood() const { return ngood_; }
  [[nodiscard]] GRIDRAND_FN u64 nbad() const { return nbad_; }
  [[nodiscard]] GRIDRAND_FN u64 nsample() const { return nsample_; }

  template <class Parameters>
  GRIDRAND_FN static hypergeometric from_parameters(Parameters& get) {
    return {get("ngood", u64{1}, "Number of good items"),
            get("nbad", u64{1}, "Number of bad items"),
            get("nsample", u64{1}, "How many of them all are drawn")};
  }

 private:
  u64 ngood_;
  u64 nbad_;
  u64 nsample_;
};

}  // namespace gridrand
