#include "proposal.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gridrand/math/log.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

// Shares are whole slots. So a replicate gives each channel exactly its share, and the choice of
// channels adds no noise.
constexpr u32 slot_bits = 5;
constexpr u32 even_slots = 2;
// This share of a channel, divided among its maps, is spread evenly so that they can widen again.
constexpr double even_share_of_maps = 0.1;
constexpr double widest_blur = 0.125;
constexpr u32 most_interval_bits = 8;

double sum_of(const std::vector<double>& terms) {
  return std::accumulate(terms.begin(), terms.end(), 0.0);
}

std::vector<u32> intervals_of(const std::vector<u64>& words, const word_span* map, u32 count) {
  std::vector<u32> found(words.size());
  // The searches advance together, so that none waits for its own last step.
  for (u32 step = count / 2; step > 0; step /= 2) {
    for (std::size_t i = 0; i < words.size(); ++i)
      found[i] += step * static_cast<u32>(map[found[i] + step].first <= words[i]);
  }
  return found;
}

/// The variance is least if each interval's share of the samples goes as the root of its squares.
/// They are first smoothed over `blur` of the map, and two intervals more.
std::vector<double> claims_of(const std::vector<double>& squares, double blur) {
  const int count = static_cast<int>(squares.size());
  const int reach = static_cast<int>(blur * count) + 2;
  std::vector<double> claims(count);
  for (int i = 0; i < count; ++i) {
    double total = 0;
    double sum = 0;
    for (int j = std::max(i - reach, 0); j < std::min(i + reach, count); ++j) {
      const double closeness = (reach - std::abs(j - i)) * (reach - std::abs(j - i));
      total += closeness;
      sum += closeness * squares[j];
    }
    claims[i] = lane::sqrt(sum / total);
  }
  return claims;
}

/// Gives each new interval an equal part of the old ones' claims.
void move_map(word_span* map, std::vector<double> claims, double even_share) {
  const int count = static_cast<int>(claims.size());
  const double usual = sum_of(claims) / count;
  for (int i = 0; i < count; ++i) {
    // An interval far wider than its neighbour may hide the foot of the hill, so it is split.
    const double beside =
        std::max(map[std::max(i - 1, 0)].density, map[std::min(i + 1, count - 1)].density);
    if (beside > map[i].density)
      claims[i] = std::max(claims[i], usual * math::log(beside / map[i].density));
    claims[i] += usual * even_share / map[i].density;
  }

  const std::vector<word_span> before(map, map + count);
  const double step = sum_of(claims) / count;
  double passed = 0;
  for (int i = 1, old = 0; i < count; ++i) {
    for (; old + 1 < count && passed + claims[old] < i * step; ++old) passed += claims[old];
    const double inside = std::clamp((i * step - passed) / claims[old], 0.0, 1 - 0x1p-50);
    const auto words = static_cast<u64>(inside * lane::to_real(before[old].count));
    // No interval may be empty.
    map[i].first =
        std::clamp(before[old].first + words, map[i - 1].first + 1, u64{0} - (count - i));
  }
  for (int i = 0; i < count; ++i) {
    map[i].count = (i + 1 < count ? map[i + 1].first : 0) - map[i].first;
    map[i].density = 0x1p64 / count / lane::to_real(map[i].count);
  }
}

}  // namespace

double carriers_of(const std::vector<double>& terms) {
  const double inverse = 1 / sum_of(terms);
  double concentration = 0;
  for (const double term : terms) concentration += term * inverse * (term * inverse);
  return concentration > 0 ? 1 / concentration : 0;
}

proposal::proposal(u32 dimensions, u64 samples)
    : dimensions_{dimensions},
      interval_bits_{std::min<u32>(__builtin_ctzll(samples) / 2 + 2, most_interval_bits)} {}

void proposal::add_densities(const places& points, std::vector<double>& sums) const {
  const proposal_view mixture = view();
  for (double& sum : sums) sum += mixture.even_share;
  for (u32 channel = 0; channel < channels_; ++channel) {
    std::vector<double> own(sums.size(), mixture.share_of(channel).density);
    for (u32 axis = 0; axis < dimensions_; ++axis) {
      const word_span* const map = &spans_[mixture.first_of_map(channel, axis)];
      const std::vector<u32> intervals = intervals_of(points[axis], map, mixture.intervals());
      for (std::size_t i = 0; i < own.size(); ++i) own[i] *= map[intervals[i]].density;
    }
    for (std::size_t i = 0; i < own.size(); ++i) sums[i] += own[i];
  }
}

void proposal::refine(const std::vector<hill>& hills, bool shares_equally) {
  const u32 size = view().first_of_map(1, 0);
  const u32 shift = 64 - interval_bits_;
  std::vector<word_span> maps;
  for (const hill& each : hills) {
    for (u64 i = 0; i < size; ++i) {
      maps.push_back(channels_ > 0 ? spans_[u64{each.channel} * size + i]
                                   : word_span{i << shift, u64{1} << shift, 1});
    }
  }
  spans_ = std::move(maps);
  channels_ = low_word(hills.size());

  std::vector<double> mean_squares(channels_);
  for (u32 channel = 0; channel < channels_; ++channel) {
    const double found = fit(channel, hills[channel]);
    mean_squares[channel] = shares_equally ? 1 : found;
  }
  share_out(mean_squares);
}

/// Returns the mean square of the hill's samples, were this channel to draw them all. The axes move
/// in turn, each seeing what the others have done: at once, each would correct the same imbalance.
double proposal::fit(u32 channel, const hill& seen) {
  const u32 count = view().intervals();
  std::vector<double> parts = seen.squares;
  std::vector<std::vector<u32>> intervals(dimensions_);
  const auto weigh = [&](u32 axis) {
    const word_span* const map = &spans_[view().first_of_map(channel, axis)];
    intervals[axis] = intervals_of(seen.points[axis], map, count);
    for (std::size_t i = 0; i < parts.size(); ++i) parts[i] /= map[intervals[axis][i]].density;
  };
  for (u32 axis = 0; axis < dimensions_; ++axis) weigh(axis);

  for (u32 axis = 0; axis < dimensions_; ++axis) {
    const double carriers = carriers_of(parts);
    if (carriers == 0) return 0;
    word_span* const map = &spans_[view().first_of_map(channel, axis)];
    std::vector<double> squares(count);
    for (std::size_t i = 0; i < parts.size(); ++i) {
      squares[intervals[axis][i]] += parts[i];
      parts[i] *= map[intervals[axis][i]].density;
    }
    // The fewer the points that carry the squares, the wider the smoothing, since the noise of all
    // the axes multiplies in a weight.
    const double blur = std::min(dimensions_ / carriers, widest_blur);
    move_map(map, claims_of(squares, blur), even_share_of_maps / dimensions_);
    weigh(axis);
  }
  return sum_of(parts);
}

// Each slot in turn goes where it takes most off the variance.
void proposal::share_out(const std::vector<double>& mean_squares) {
  std::vector<u32> slots(channels_, 1);
  const auto gain = [&](u32 i) { return mean_squares[i] / (slots[i] * (slots[i] + 1)); };
  for (u32 given = channels_ + even_slots; given < 1U << slot_bits; ++given) {
    u32 best = 0;
    for (u32 i = 1; i < channels_; ++i) best = gain(i) > gain(best) ? i : best;
    ++slots[best];
  }
  slots.push_back(even_slots);
  u64 first = 0;
  for (const u64 each : slots) {
    const u64 count = each << (64 - slot_bits);
    spans_.push_back({first, count, lane::to_real(count) * 0x1p-64});
    first += count;
  }
}

}  // namespace gridrand::monte_carlo::detail
