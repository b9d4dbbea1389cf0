#include "landmarks.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>

namespace gridrand::monte_carlo::detail {
namespace {

// The host works on the landmarks with one thread, while a GPU may wait. So they are few.
constexpr double most_kept = 512;
constexpr std::size_t searched_for_summits = 512;
// In usual gaps. It is low, since a lost peak costs more than a false summit.
constexpr double gap_of_a_new_summit = 1.5;
constexpr double fewest_carriers = 40;
constexpr double greatest_double = std::numeric_limits<double>::max();
constexpr double endless = std::numeric_limits<double>::infinity();

/// The greatest once so many are set aside, but never 0 unless all are.
double greatest_after(std::vector<double> sizes, double count) {
  sizes.erase(std::remove(sizes.begin(), sizes.end(), 0.0), sizes.end());
  if (sizes.empty()) return 0;
  const auto place = sizes.end() - std::min<i64>(static_cast<i64>(count) + 1, sizes.size());
  std::nth_element(sizes.begin(), place, sizes.end());
  return *place;
}

template <class T>
std::vector<T> picked(const std::vector<T>& all, const std::vector<u32>& marks) {
  std::vector<T> some(marks.size());
  for (std::size_t i = 0; i < some.size(); ++i) some[i] = all[marks[i]];
  return some;
}

places places_of(const places& all, const std::vector<u32>& marks) {
  places some;
  for (const std::vector<u64>& axis : all) some.push_back(picked(axis, marks));
  return some;
}

/// From one of the points to each of the first `count`.
std::vector<double> squared_distances(const places& points, std::size_t from, std::size_t count) {
  std::vector<double> sums(count);
  for (const std::vector<u64>& axis : points) {
    const u64 own = axis[from] / 2;
    for (std::size_t i = 0; i < count; ++i) {
      const auto gap = static_cast<double>(static_cast<i64>(axis[i] / 2 - own));
      sums[i] += gap * gap;
    }
  }
  return sums;
}

}  // namespace

landmarks::landmarks(u32 dimensions, u64 samples)
    : kept_{std::min(8 * lane::sqrt(static_cast<double>(samples)), most_kept)},
      points_(dimensions) {}

// A sample's chance to be kept goes as its part in the integral, of the function as it is or as
// clipped: the second keeps the slopes of the lowest hill.
std::vector<double> landmarks::chances_of(const std::vector<double>& sizes,
                                          const std::vector<double>& weights) const {
  std::vector<double> chances(sizes.size());
  const double top = *std::max_element(sizes.begin(), sizes.end());
  if (top == 0) return chances;
  const double lowest = summits_.empty() ? greatest_after(sizes, kept_ / 2) : lowest_ceiling_;
  std::vector<double> parts(sizes.size());
  for (const double ceiling : {top, lowest}) {
    for (std::size_t i = 0; i < parts.size(); ++i)
      parts[i] = std::min(sizes[i] / ceiling, 1.0) * weights[i];
    const double certain = std::accumulate(parts.begin(), parts.end(), 0.0) / kept_;
    for (std::size_t i = 0; i < parts.size() && certain > 0; ++i)
      chances[i] = std::max(chances[i], std::min(parts[i] / certain, 1.0));
  }
  return chances;
}

void landmarks::add(const proposal& drawn_from, const std::vector<double>& values,
                    const std::vector<double>& weights, const locator& locate) {
  std::vector<double> sizes(values.size());
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    if (values[i] != 0) sizes[i] = std::min(std::abs(values[i]) / weights[i], greatest_double);
  }
  const std::vector<double> chances = chances_of(sizes, weights);
  places fresh(points_.size());
  for (std::size_t i = 0; i < sizes.size(); ++i) {
    // The first Sobol points are evenly spread, so to keep those is better than to draw lots.
    if (chances[i] * static_cast<double>(sizes.size()) <= static_cast<double>(i) + 0.5) continue;
    sizes_.push_back(sizes[i]);
    copies_.push_back(1 / chances[i]);
    locate(i, fresh);
  }
  std::vector<double> densities(fresh[0].size());
  for (const proposal& earlier : proposals_) earlier.add_densities(fresh, densities);
  densities_.insert(densities_.end(), densities.begin(), densities.end());
  for (std::size_t axis = 0; axis < fresh.size(); ++axis)
    points_[axis].insert(points_[axis].end(), fresh[axis].begin(), fresh[axis].end());
  proposals_.emplace_back(drawn_from).add_densities(points_, densities_);
}

// A summit is one of the highest samples that is much farther than usual from any higher one:
// Preuss, "Niching the CMA-ES via nearest-better clustering" (2010).
void landmarks::find_summits() {
  std::vector<u32> order(sizes_.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](u32 a, u32 b) { return is_higher(a, b); });
  order.resize(std::min(order.size(), searched_for_summits));
  const places highest = places_of(points_, order);
  std::vector<std::pair<double, u32>> gaps;
  for (std::size_t i = 1; i < order.size(); ++i) {
    const std::vector<double> squares = squared_distances(highest, i, i);
    gaps.emplace_back(lane::sqrt(*std::min_element(squares.begin(), squares.end())), order[i]);
    usual_gap_ += gaps.back().first / static_cast<double>(order.size() - 1);
  }
  std::sort(gaps.rbegin(), gaps.rend());
  summits_ = {order[0]};
  for (const auto& [gap, mark] : gaps) {
    if (gap > gap_of_a_new_summit * usual_gap_ && summits_.size() < proposal_view::most_channels)
      summits_.push_back(mark);
  }
}

/// The landmarks that are nearest to each summit, which is one of them.
std::vector<std::vector<u32>> landmarks::hills() const {
  std::vector<double> least(sizes_.size(), endless);
  std::vector<u32> nearest(sizes_.size());
  for (u32 hill = 0; hill < summits_.size() && summits_.size() > 1; ++hill) {
    const std::vector<double> squares = squared_distances(points_, summits_[hill], least.size());
    for (u32 i = 0; i < least.size(); ++i) {
      nearest[i] = squares[i] < least[i] ? hill : nearest[i];
      least[i] = std::min(least[i], squares[i]);
    }
  }
  std::vector<std::vector<u32>> found(summits_.size());
  for (u32 i = 0; i < nearest.size(); ++i) found[nearest[i]].push_back(i);
  return found;
}

/// Moves each summit to the top of its hill. A false one lies on another's slope, so it comes near
/// a higher landmark and is dropped. Returns the former numbers of those that stay.
std::vector<u32> landmarks::climb() {
  const std::vector<std::vector<u32>> members = hills();
  std::vector<u32> staying;
  summits_.clear();
  for (u32 hill = 0; hill < members.size(); ++hill) {
    const u32 top = *std::min_element(members[hill].begin(), members[hill].end(),
                                      [&](u32 a, u32 b) { return is_higher(a, b); });
    const std::vector<double> squares = squared_distances(points_, top, sizes_.size());
    bool is_summit = true;
    for (u32 i = 0; i < squares.size() && is_summit; ++i)
      is_summit = squares[i] > usual_gap_ * usual_gap_ || !is_higher(i, top);
    if (!is_summit) continue;
    summits_.push_back(top);
    staying.push_back(hill);
  }
  return staying;
}

double landmarks::square_of(u32 mark, double ceiling) const {
  const double size = std::min(sizes_[mark] / ceiling, 1.0);
  return size * size * copies_[mark] / densities_[mark];
}

// One sample may outweigh all the others of its hill, and would draw the maps to itself and not to
// the peak. Clipping prevents that: Koblents and Miguez, "A population Monte Carlo scheme with
// transformed weights and its application to stochastic kinetic models" (2015).
void landmarks::refine(proposal& mixture, bool climbs) {
  if (sizes_.empty()) return;
  std::vector<u32> channels(proposal_view::most_channels);
  if (summits_.empty()) {
    find_summits();
  } else {
    channels = climb();
  }
  const double top = lowest_ceiling_ = *std::max_element(sizes_.begin(), sizes_.end());
  const double clipped = kept_ / 4 / static_cast<double>(summits_.size());
  std::vector<hill> seen;
  for (const std::vector<u32>& members : hills()) {
    const double ceiling = climbs ? greatest_after(picked(sizes_, members), clipped) : top;
    lowest_ceiling_ = std::min(lowest_ceiling_, ceiling);
    std::vector<double> squares(members.size());
    for (std::size_t i = 0; i < squares.size(); ++i) squares[i] = square_of(members[i], ceiling);
    seen.push_back({channels[seen.size()], places_of(points_, members), std::move(squares)});
  }
  mixture.refine(seen, climbs);
}

bool landmarks::has_few_carriers() const {
  if (sizes_.empty()) return false;
  const double top = *std::max_element(sizes_.begin(), sizes_.end());
  std::vector<double> squares(sizes_.size());
  for (u32 i = 0; i < squares.size(); ++i) squares[i] = square_of(i, top);
  // Even a Gaussian that is drawn exactly loses this factor with each axis.
  double fewest = fewest_carriers;
  for (std::size_t axis = 0; axis < points_.size(); ++axis) fewest *= lane::sqrt(0.75);
  return fewest > 1 && carriers_of(squares) < fewest;
}

}  // namespace gridrand::monte_carlo::detail
