#include "spread.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <utility>

#include <gridrand/math/log.hpp>

namespace gridrand::monte_carlo::detail {

spread::spread(const subtotal& done, moments_view all, const combination& output) {
  const double squares = all.product(output, output);
  const double root = lane::sqrt(squares);
  const double mean = all.mean(output);
  double unevenness = 0;
  double concentration = 0;
  nodes_.reserve(done.nodes().size());
  for (double count = 0; count < all.count();) {
    const moments_view node{all.shape, done.moments(nodes_.size())};
    const double gap = node.mean(output) - mean;
    const part& own = nodes_.emplace_back(
        part{node.count() / all.count(),
             (node.product(output, output) + node.count() * gap * gap) / squares,
             node.count() * gap / root});
    unevenness += (own.squares - own.count) * (own.squares - own.count);
    concentration += own.count * own.count;
    count += node.count();
  }
  variance_of_variance_ = unevenness / (1 - concentration);
}

std::vector<spread::part> spread::parts_of(double least_share) const {
  std::vector<part> parts;
  part open;
  for (const part& node : nodes_) {
    open = {open.count + node.count, open.squares + node.squares, open.deviation + node.deviation};
    if (open.count >= least_share * 0.999) parts.push_back(std::exchange(open, {}));
  }
  return parts;
}

std::optional<spread::tails> spread::tail_weights() const {
  std::vector<double> variances;  // over the run's
  for (const part& each : parts_of(1.0 / 64)) variances.push_back(each.squares / each.count);
  if (variances.size() < 16) return std::nullopt;
  std::sort(variances.begin(), variances.end(), std::greater{});
  const std::size_t quarter = variances.size() / 4;
  // A part with none of the rare values has next to no variance, and ratios to that mean nothing.
  const double quartile = std::max(variances[quarter], 0.5);
  double product = 1;
  for (std::size_t i = 0; i < quarter; ++i) product *= std::max(variances[i] / quartile, 1.0);
  constexpr double widest = 12;
  const double breadth = variances[quarter] / variances[3 * quarter];
  return tails{math::log(product) / static_cast<double>(quarter),
               math::log(breadth < widest ? std::max(breadth, 1.0) : widest)};
}

// The ratio is that of a one-way analysis of variance. Its degrees of freedom allow for the
// samples' kurtosis, and its limit is Wilson and Hilferty's approximation to what chi-squared
// passes once in 100,000 times. Only batches that are all but equal pass the lower limit.
double spread::inflation() const {
  const std::vector<part> parts = parts_of(1.0 / 512);
  const auto count = static_cast<double>(parts.size());
  double between = 0;
  double inverse_shares = 0;
  for (const part& each : parts) {
    between += each.deviation * each.deviation / each.count;
    inverse_shares += 1 / each.count;
  }
  const double ratio = between / (count - 1);
  const double ninth =
      (2 / (count - 1) + std::min(variance_of_variance_, 0.1) * inverse_shares / (count * count)) /
      9;
  const double limit = 1 - ninth + 4.3 * lane::sqrt(ninth);
  const double lower = (1 - ninth - 4.3 * lane::sqrt(ninth)) / 2;
  const bool is_odd = ratio > limit * limit * limit || ratio < lower * lower * lower;
  return count > 1 && is_odd ? ratio : 1;
}

}  // namespace gridrand::monte_carlo::detail
