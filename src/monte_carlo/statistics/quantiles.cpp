// The interval is Woodruff's, "Confidence intervals for medians and other position measures"
// (1952): the one for the share of calls below the quantile, read back through the counts. The
// tail's mean is Rockafellar and Uryasev's, "Conditional value-at-risk for general loss
// distributions" (2002), which a small error in the quantile does not move.
#include "quantiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "cell_shape.hpp"
#include "length.hpp"
#include "student_t.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

class ranking {
 public:
  ranking(const plan& run, const group_sums& groups)
      : groups_{groups.filled()},
        spread_{groups_},
        bound_{student_t_bound(run.how.confidence, spread_.degrees())},
        call_{std::ldexp(1, -spread_.exponent()) / run.calls_per_sample()},
        is_on_points_{run.method.points.has_value()},
        all_{groups.all_counts()},
        shapes_{shapes_of(all_)} {
    for (const counted_cell& each : all_.cells) {
      up_to_.push_back(calls_ += static_cast<double>(each.count));
    }
  }

  [[nodiscard]] quantile at(double level) const {
    if (shapes_.empty()) return {level, NAN, NAN, NAN, NAN, NAN, false};
    const auto [cell, part] = place_of(level);
    const double value = shapes_[cell].value_at(part);
    const bool is_upper = level >= 0.5;
    const double tail = is_upper ? 1 - level : level;

    std::vector<double> beyond;
    std::vector<double> from_cell;
    std::vector<double> excesses;
    for (const group* each : groups_) {
      const tail_sums own = sums_beyond(each->counts, cell, value, is_upper);
      beyond.push_back(own.beyond);
      from_cell.push_back(own.beyond + own.inside);
      excesses.push_back(own.excess + own.inside * shapes_[cell].excess_at(part, is_upper));
    }
    double error = std::max(spread_.of(beyond).error, spread_.of(from_cell).error);
    // At a cell's edges the replicates may all agree. Within it each is unsure of one point.
    if (is_on_points_)
      error = std::max(error, lane::sqrt(lane::to_real(u64{groups_.size()})) / 2 / calls_);
    const double reach = bound_ * error;
    const group_spread::estimate excess = spread_.of(excesses);
    return {level,
            value,
            end_at(level - reach, -1),
            end_at(level + reach, 1),
            is_upper ? value + excess.mean / tail : value - excess.mean / tail,
            is_heavy_from(cell, is_upper, value)
                ? HUGE_VAL
                : (excess.error + rounding_from(cell, is_upper, tail)) / tail,
            tail * calls_ >= 30 && reach < tail &&
                all_.cells.front().least < all_.cells.back().greatest};
  }

  /// A value in the quantile's cell, if that cell is too coarse.
  [[nodiscard]] std::optional<double> crowded_at(double level) const {
    if (groups_.size() < 2) return std::nullopt;
    const std::size_t cell = place_of(level).cell;
    const counted_cell& own = all_.cells[cell];
    const double most = std::max(std::min(level, 1 - level) * calls_ / 8, 256.0);
    const bool is_crowded =
        static_cast<double>(own.count) > std::min(most, std::max(calls_ / 256, 256.0));
    if (!is_crowded || own.least == own.greatest || is_cap_or_floor(cell)) return std::nullopt;
    return roundest_of(own);
  }

 private:
  struct place {
    std::size_t cell;
    double part;  // of its calls
  };

  struct tail_sums {
    double inside = 0;
    double beyond = 0;
    double excess = 0;  // of those beyond
  };

  /// Of the least value that so great a share of the calls do not pass.
  [[nodiscard]] place place_of(double share) const {
    const std::size_t cell =
        std::partition_point(up_to_.begin(), up_to_.end() - 1,
                             [&](double calls) { return calls / calls_ < share; }) -
        up_to_.begin();
    const auto count = static_cast<double>(all_.cells[cell].count);
    return {cell, std::clamp(1 - (up_to_[cell] - share * calls_) / count, 0.0, 1.0)};
  }

  [[nodiscard]] double end_at(double share, double side) const {
    if (!(share > 0 && share < 1)) return side * HUGE_VAL;
    const auto [cell, part] = place_of(share);
    return shapes_[cell].bound_at(part, side);
  }

  /// Whether the cell's common value is one of its ends, and every group has met just that.
  [[nodiscard]] bool is_cap_or_floor(std::size_t cell) const {
    const cell_shape& shape = shapes_[cell];
    if (shape.from != shape.to) return false;
    const u64 rank = rank_of(shape.from);
    return std::all_of(groups_.begin(), groups_.end(), [&](const group* each) {
      const std::vector<counted_cell>& cells = each->counts.cells;
      const auto own = std::partition_point(cells.begin(), cells.end(),
                                            [&](const auto& x) { return x.greatest < rank; });
      return own != cells.end() && (own->least == rank || own->greatest == rank) &&
             (shape.from == shape.least || shape.from == shape.greatest);
    });
  }

  /// Whether the excesses vary far more than an exponential's, and a few make most of that.
  [[nodiscard]] bool is_heavy_from(std::size_t cell, bool is_upper, double value) const {
    const double reach = std::abs((is_upper ? shapes_.back() : shapes_.front()).mean() - value);
    std::array<double, 5> sums{};  // of the powers
    for (std::size_t i = is_upper ? cell + 1 : 0; i < (is_upper ? shapes_.size() : cell); ++i) {
      const double excess = std::abs(shapes_[i].mean() - value) / reach;
      auto term = static_cast<double>(all_.cells[i].count);
      for (double& sum : sums) sum += std::exchange(term, term * excess);
    }
    const double variation = sums[2] * sums[0] / (sums[1] * sums[1]) - 1;
    return variation > std::min(2.0, 1.3 + sums[0] / 200) && sums[4] > 0.02 * sums[2] * sums[2];
  }

  /// Of one group, whose own cells may be finer than the run's.
  [[nodiscard]] tail_sums sums_beyond(const cell_counts& own, std::size_t cell, double value,
                                      bool is_upper) const {
    tail_sums sums;
    std::size_t at = is_upper ? shapes_.size() - 1 : 0;
    for (std::size_t i = 0; i < own.cells.size(); ++i) {
      const counted_cell& each = own.cells[is_upper ? own.cells.size() - 1 - i : i];
      while (each.least >> all_.shift != all_.cells[at].least >> all_.shift) {
        if (at == cell) return sums;
        is_upper ? --at : ++at;
      }
      // The whole count of the run's cell is rounded at once, however the group has it cut up.
      u64 count = each.count;
      for (; i + 1 < own.cells.size(); ++i) {
        const counted_cell& next = own.cells[is_upper ? own.cells.size() - 2 - i : i + 1];
        if (next.least >> all_.shift != each.least >> all_.shift) break;
        count += next.count;
      }
      const double calls = static_cast<double>(count) * call_;
      (at == cell ? sums.inside : sums.beyond) += calls;
      if (at != cell) sums.excess += calls * std::abs(shapes_[at].mean() - value);
    }
    return sums;
  }

  /// How far the mean excess may be off because the calls' places in their cells are not known.
  [[nodiscard]] double rounding_from(std::size_t cell, bool is_upper, double tail) const {
    std::vector<double> roundings;
    for (std::size_t i = is_upper ? cell : 0; i < (is_upper ? shapes_.size() : cell + 1); ++i) {
      const double share = std::min(static_cast<double>(all_.cells[i].count) / calls_, tail);
      roundings.push_back(share * shapes_[i].rounding());
    }
    return length_of(roundings);
  }

  std::vector<const group*> groups_;
  group_spread spread_;
  double bound_;
  double call_;  // in the units that spread_ takes
  bool is_on_points_;
  const cell_counts& all_;
  std::vector<cell_shape> shapes_;
  std::vector<double> up_to_;  // the calls of each cell and of those before it
  double calls_ = 0;
};

}  // namespace

std::vector<quantile> quantiles_of(const plan& run, const group_sums& groups) {
  if (!run.has_quantiles()) return {};
  const ranking ranks{run, groups};
  std::vector<quantile> found;
  found.reserve(run.how.quantiles.size());
  for (const double level : run.how.quantiles) {
    quantile& each = found.emplace_back(ranks.at(level));
    for (double* x : {&each.value, &each.low, &each.high, &each.tail_mean}) *x += run.origin.value;
  }
  return found;
}

std::optional<quantile_origin> better_origin(const plan& run, const group_sums& groups) {
  constexpr u64 most_moves = 3;  // two crowds could take turns
  if (!run.has_quantiles() || run.origin.moves >= most_moves) return std::nullopt;
  const ranking ranks{run, groups};
  for (const double level : run.how.quantiles) {
    const std::optional<double> value = ranks.crowded_at(level);
    // Below this size, no finite value less the origin overflows.
    if (value && std::abs(*value) < 1e290) {
      return quantile_origin{run.origin.value + *value, run.origin.moves + 1};
    }
  }
  return std::nullopt;
}

}  // namespace gridrand::monte_carlo::detail
