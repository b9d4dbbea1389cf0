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
#include <gridrand/distributions/parts/count_methods.hpp>

namespace gridrand {
namespace detail {

/// The other cells of the table, when the counted one is 0.
template <class D>
struct urn_cells {
  D row = 0;
  D column = 0;
  D opposite = 0;

  /// For count_search.
  [[nodiscard]] GRIDRAND_FN D at(double count) const {
    using namespace lane;
    return div(mul(sub(row, count), sub(column, count)), add(opposite, add(count, 1.0)));
  }
};

template <class D>
class basic_hypergeometric_sampler : public whole_sampler<basic_hypergeometric_sampler<D>, D> {
  using L = lane::like<u64, D>;

 public:
  using input_type = array<L, 2>;
  static constexpr u64 most_items = 9'000'000'000'000'000;  // items + 4 is exact as a double

  GRIDRAND_FN basic_hypergeometric_sampler(L good, L bad, L sample, u64 largest_result) {
    using namespace lane;
    this->require(not_above(good, most_items), "ngood must be from 0 to 9e15");
    this->require(not_above(bad, most_items), "nbad must be from 0 to 9e15");
    const L items = good + bad;
    this->require(not_above(items, most_items), "ngood + nbad must be at most 9e15");
    this->require(not_above(sample, items), "nsample must be from 0 to ngood + nbad");
    if (!any(this->require(
            not_above(lesser(good, sample), largest_result),
            "ngood and nsample are too large for the type, which must hold the lesser"))) {
      return;
    }
    const L row = lesser(good, bad);
    const L column = lesser(sample, items - sample);
    const L most = lesser(row, column);
    L counted = 0;
    if (const auto varies = both(this->is_right(), less(L{0}, most)); any(varies)) {
      const urn_cells<D> cells{signed_to_real(row), signed_to_real(column),
                               signed_to_real(items - row - column)};
      const D mean = div(mul(cells.row, cells.column), signed_to_real(items));
      const auto is_small = less(mean, search_limit);
      if (const auto searched = both(varies, is_small); any(searched)) {
        search_ = {when(searched, depth_of(or_stand_in(searched, cells)), 0), cells,
                   lesser(most, L{last_searched})};
      }
      if (const auto large = both(varies, inverse(is_small)); any(large)) {
        searches_ = inverse(large);
        counted = when(large, whole_part(mean), 0);
        set_hat(or_stand_in(large, cells), when(large, mean, 32),
                when(large, signed_to_real(counted), 32));
      }
    }
    const auto counts_good = same(row, good);
    const auto counts_taken = same(column, sample);
    const L good_in_column = when(counts_good, counted, column - counted);
    this->start_at(when(counts_taken, good_in_column, good - good_in_column));
    sign_ = when(same(counts_good, counts_taken), u64{0}, ~u64{0});
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    auto tried = attempt_count(searches_, search_, hat_, input, *this, squared_bar_);
    tried.value = (tried.value ^ sign_) - sign_;
    return tried;
  }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<D> searches() const { return searches_; }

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
  /// The stand-in's mean is 32.
  GRIDRAND_FN static urn_cells<D> or_stand_in(lane::mask_of<D> kept, const urn_cells<D>& cells) {
    using namespace lane;
    return {when(kept, cells.row, 64), when(kept, cells.column, 64), when(kept, cells.opposite, 0)};
  }

  GRIDRAND_FN static D items_in(const urn_cells<D>& cells) {
    using namespace lane;
    return add(add(cells.row, cells.column), cells.opposite);
  }

  /// The logarithm of a! c! / (b! d!), less what Stirling's formula gives for it.
  GRIDRAND_FN static D error_of(const array<D, 4>& factorials) {
    using namespace lane;
    D sum = 0;
    GRIDRAND_ROLLED
    for (int i = 0; i < 4; ++i) sum = sub(poisson_exponent(factorials[i], D{0.0}), sum);
    return sum;
  }

  /// -ln P(0), from Stirling's formula for its four factorials, with what cancels taken out.
  GRIDRAND_FN static D depth_of(const urn_cells<D>& cells) {
    using namespace lane;
    const D rest = add(cells.opposite, 1.0);
    const D all = add(items_in(cells), 1.0);
    const D cross = div(mul(cells.row, cells.column), mul(all, rest));
    D sum = error_of({{add(rest, cells.row), rest, add(rest, cells.column), all}});
    sum = fma(log1p_minus(cross, D{0.0}), sub(rest, 0.5), sum);
    sum = fma(log1p_minus(div(-cells.row, all), D{0.0}), cells.column, sum);
    return -fma(log1p_minus(div(-cells.column, all), D{0.0}), cells.row, sum);
  }

  /// a * b / c - whole, where a * b may have more digits than a double.
  GRIDRAND_FN static D quotient_less(D a, D b, D c, D whole) {
    using namespace lane;
    const D product = mul(a, b);
    return div(add(fma(-whole, c, product), fma(a, b, -product)), c);
  }

  GRIDRAND_FN void set_hat(const urn_cells<D>& cells, D mean, D whole) {
    using namespace lane;
    const D items = items_in(cells);
    const array<D, 4> margins{
        {cells.row, cells.column, sub(items, cells.row), sub(items, cells.column)}};
    const D dispersion = div(mul(margins[2], margins[3]), mul(items, sub(items, 1.0)));
    hat_ = {sqrt(mul(mean, dispersion)), sub(D{1.0}, dispersion),
            quotient_less(cells.row, cells.column, items, whole), whole,
            sub(at_most(cells.row, cells.column), whole)};

    const D less_whole = sub(D{1.0}, whole);
    padded_ = {{add(whole, 1.0), add(cells.row, less_whole), add(cells.opposite, add(whole, 1.0)),
                add(cells.column, less_whole)}};
    const D all = add(items, 4.0);
    excess_ = quotient_less(add(cells.row, 2.0), add(cells.column, 2.0), all, padded_[0]);
    stirling_error_ = -stirling_series(reciprocal(all));
    squared_bar_ = mul(mul(mul(hat_.height(), hat_.height()), all), two_pi);
    D k = items;
    GRIDRAND_UNROLL
    for (const D& margin : margins.items) {
      k = add(k, 1.0);
      const D share = div(add(margin, 1.0), k);
      squared_bar_ = mul(mul(mul(share, share), add(margin, 2.0)), squared_bar_);
      stirling_error_ = add(stirling_error_, stirling_series(reciprocal(add(margin, 2.0))));
    }
  }

  lane::mask_of<D> searches_ = lane::all_set<D>;
  L sign_ = 0;  // all ones to negate
  count_search<urn_cells, D> search_;
  count_hat<D> hat_;
  // At offset 0, and with the added items: the four cells, and the counted one's mean less itself.
  array<D, 4> padded_{};
  D excess_ = 0;
  D stirling_error_ = 0;
  D squared_bar_ = 0;
};

using hypergeometric_sampler = basic_hypergeometric_sampler<double>;

}  // namespace detail

template <class T = i64>
struct hypergeometric : detail::basic_hypergeometric_sampler<lane::like<double, T>> {
 private:
  using D = lane::like<double, T>;
  using L = lane::like<u64, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "hypergeometric";
  static constexpr const char* summary = "Good items in a sample without replacement";

  GRIDRAND_FN hypergeometric() : hypergeometric{1, 1, 1} {}
  template <class Good, class Bad, class Sample, class = detail::if_integer<lane::element<Good>>,
            class = detail::if_integer<lane::element<Bad>>,
            class = detail::if_integer<lane::element<Sample>>>
  GRIDRAND_FN hypergeometric(Good ngood, Bad nbad, Sample nsample)
      : hypergeometric::sampler{detail::as_count(ngood), detail::as_count(nbad),
                                detail::as_count(nsample), detail::largest<lane::element<T>>},
        ngood_{detail::as_count(ngood)},
        nbad_{detail::as_count(nbad)},
        nsample_{detail::as_count(nsample)} {}

  [[nodiscard]] GRIDRAND_FN L ngood() const { return ngood_; }
  [[nodiscard]] GRIDRAND_FN L nbad() const { return nbad_; }
  [[nodiscard]] GRIDRAND_FN L nsample() const { return nsample_; }

  template <class Parameters>
  GRIDRAND_FN static hypergeometric from_parameters(Parameters& get) {
    return {get("ngood", u64{1}, "Number of good items"),
            get("nbad", u64{1}, "Number of bad items"),
            get("nsample", u64{1}, "How many of them all are drawn")};
  }

 private:
  L ngood_;
  L nbad_;
  L nsample_;
};

}  // namespace gridrand
