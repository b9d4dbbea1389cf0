// The interval is Woodruff's, "Confidence intervals for medians and other position measures"
// (1952): the one for the share of calls below the quantile, read back through the counts. The
// tail's mean is Rockafellar and Uryasev's, "Conditional value-at-risk for general loss
// distributions" (2002), which a small error in the quantile does not move.
#include "quantiles.hpp"

#include <algorithm>
#include <cmath>

#include <gridrand/monte_carlo/quantile_cells.hpp>

#include "student_t.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

class ranking {
 public:
  ranking(const plan& run, const std::vector<const group*>& groups)
      : groups_{groups},
        spread_{groups},
        bound_{student_t_bound(run.how.confidence, spread_.degrees())} {
    for (const group* each : groups) add_counts(up_to_, each->counts);
    u64 calls = 0;
    for (cell_count& each : up_to_) each.count = calls += each.count;
    calls_ = static_cast<double>(calls);
    calls_per_sample_ = run.calls_per_sample();
  }

  [[nodiscard]] quantile at(double level) const {
    const double value = value_at(level);
    const double reach =
        bound_ * std::max(mean_of([&](double x) { return x < value ? 1 : 0; }).error,
                          mean_of([&](double x) { return x > value ? 1 : 0; }).error);
    const double side = level < 0.5 ? -1 : 1;
    const double tail = std::min(level, 1 - level);
    const auto excess =
        mean_of([&](double x) { return side * x > side * value ? std::abs(x - value) : 0; });
    return {level,
            value,
            end_at(level - reach, -1),
            end_at(level + reach, 1),
            value + side * (excess.mean / tail),
            excess.error / tail,
            tail * calls_ >= 30 && reach < tail};
  }

 private:
  /// The least value that so great a share of the calls do not pass.
  [[nodiscard]] double value_at(double share) const {
    const auto found = std::partition_point(
        up_to_.begin(), up_to_.end(),
        [&](const cell_count& each) { return static_cast<double>(each.count) / calls_ < share; });
    return found == up_to_.end() ? NAN : quantile_scale::value_of(low_word(found->cell));
  }

  /// An end of the interval takes in all that was rounded to its cell.
  [[nodiscard]] double end_at(double share, double side) const {
    if (!(share > 0 && share < 1)) return side * HUGE_VAL;
    const double value = value_at(share);
    return value * (1 + (value < 0 ? -side : side) * 0x1p-11);
  }

  template <class Function>
  [[nodiscard]] group_spread::estimate mean_of(const Function& function) const {
    std::vector<double> sums(groups_.size());
    for (std::size_t i = 0; i < sums.size(); ++i) {
      for (const cell_count& each : groups_[i]->counts) {
        sums[i] += static_cast<double>(each.count) *
                   function(quantile_scale::value_of(low_word(each.cell)));
      }
    }
    return spread_.of([&](std::size_t i) { return sums[i] / calls_per_sample_; });
  }

  const std::vector<const group*>& groups_;
  group_spread spread_;
  double bound_;
  cell_counts up_to_;  // each count includes those before it
  double calls_;
  double calls_per_sample_;
};

}  // namespace

std::vector<quantile> quantiles_of(const plan& run, const std::vector<const group*>& groups) {
  if (!run.has_quantiles()) return {};
  const ranking ranks{run, groups};
  std::vector<quantile> found;
  found.reserve(run.how.quantiles.size());
  for (const double level : run.how.quantiles) found.push_back(ranks.at(level));
  return found;
}

}  // namespace gridrand::monte_carlo::detail
