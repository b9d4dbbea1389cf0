#include "warp_grid.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <gridrand/math/pow.hpp>

#include "../fill/cpu/float_mode.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr double damping_of_cubes = 0.75;  // Lepage's beta
constexpr double smoothing = 0.5;
// These shares of the samples go everywhere alike, so that what an iteration missed can be found.
constexpr double even_share_of_cubes = 0.25;
constexpr double even_share_of_maps = 0.1;

/// Makes spans that start at these words, moved as little as leaves none empty.
void start_spans_at(const std::vector<u64>& firsts, word_span* spans) {
  const u64 count = firsts.size();
  spans[0].first = 0;
  for (u64 i = 1; i < count; ++i) {
    spans[i].first = std::clamp(firsts[i], spans[i - 1].first + 1, i - count);
    spans[i - 1].count = spans[i].first - spans[i - 1].first;
  }
  spans[count - 1].count = 0 - spans[count - 1].first;
}

u64 words_in(double share, double count) {
  return static_cast<u64>(std::clamp(share * count, 0.0, 0x1.FFFFFFFFFFFFFp63));
}

double sum_of(const std::vector<double>& terms) {
  return std::accumulate(terms.begin(), terms.end(), 0.0);
}

/// The size of the greatest value once so many are set aside, but never 0 unless all are.
double size_after(const warp_view& grid, const std::vector<u64>& records, u64 count) {
  std::vector<double> sizes;
  for (u64 i = 0; i < records.size(); i += grid.record_words()) {
    if (const double size = std::abs(lane::as_real(records[i])); size > 0) sizes.push_back(size);
  }
  if (sizes.empty()) return 0;
  const auto place = sizes.end() - static_cast<i64>(std::min<u64>(count + 1, sizes.size()));
  std::nth_element(sizes.begin(), place, sizes.end());
  return *place;
}

}  // namespace

/// An iteration's values over `largest`, so that no square leaves a double's range. Any that are
/// larger count as that.
struct warp_grid::evidence {
  struct cube {
    double count = 0;
    double mean = 0;  // of the function times the maps' stretch
    double squares = 0;

    [[nodiscard]] double variance() const {
      return count > 1 ? squares / (count - 1) : mean * mean;
    }
  };
  struct interval {
    double volume = 0;
    double squares = 0;
  };

  evidence(const warp_view& grid, const std::vector<u64>& records, u64 clipped)
      : largest{size_after(grid, records, clipped)},
        cubes(grid.cubes()),
        intervals(u64{grid.dimensions} * grid.intervals()) {
    for (u64 i = 0; i < records.size() && largest > 0; i += grid.record_words()) {
      const auto field = [&](u32 k) { return records[i + 1 + k / 4] >> k % 4 * 16 & 0xFFFF; };
      const double crowding = warp_view::stretch_of(grid.spans[field(0)], grid.cube_bits);
      const double weighted = std::clamp(lane::as_real(records[i]), -largest, largest) / largest;
      const double value = weighted * crowding;
      sum += weighted;
      squares += weighted * value;
      squares_of_squares += weighted * value * (weighted * value);
      cube& own = cubes[field(0)];
      const double gap = value - own.mean;
      own.mean += gap / ++own.count;
      own.squares += gap * (value - own.mean);
      const double volume = 1 / crowding;
      for (u32 axis = 0; axis < grid.dimensions && field(1 + axis) != 0; ++axis) {
        interval& hit = intervals[u64{axis} * grid.intervals() + field(1 + axis) - 1];
        hit.volume += volume;
        hit.squares += weighted * value;
      }
    }
  }

  double largest;
  double sum = 0;
  double squares = 0;
  double squares_of_squares = 0;
  std::vector<cube> cubes;
  std::vector<interval> intervals;
};

warp_grid::warp_grid(u32 dimensions, u64 samples) : dimensions_{dimensions} {
  const int bits = __builtin_ctzll(samples);
  cube_bits_ = bits - 3;
  interval_bits_ = std::clamp(bits - 6, 3, 10);
  for (u32 part = 0; part <= dimensions; ++part) {
    const u32 shift = 64 - (part == 0 ? cube_bits_ : interval_bits_);
    for (u64 i = 0; i <= ~u64{0} >> shift; ++i) spans_.push_back({i << shift, u64{1} << shift});
  }
}

iteration warp_grid::refine(const std::vector<u64>& records, pace step) {
  const default_float_mode mode;
  const u64 count = records.size() / view().record_words();
  evidence seen{view(), records, 0};
  double variance = 0;
  for (std::size_t i = 0; i < seen.cubes.size(); ++i) {
    const double crowding = warp_view::stretch_of(spans_[i], cube_bits_);
    variance += seen.cubes[i].count * seen.cubes[i].variance() / (crowding * crowding);
  }
  const double scale = seen.largest / static_cast<double>(count);
  const iteration found{count, seen.sum * scale, std::sqrt(variance) * scale};

  if (step.clipped > 0) seen = {view(), records, step.clipped};
  for (u32 axis = 0; axis < dimensions_ && step.eagerness > 0; ++axis)
    move_axis(axis, seen, step.eagerness);
  share_out_cubes(seen);
  return found;
}

// Each new interval gets an equal share of the mean squares, once they are smoothed and compressed.
// The fewer the samples that carry the squares, the wider the smoothing, since the noise of all the
// axes multiplies in a weight.
void warp_grid::move_axis(u32 axis, const evidence& seen, double eagerness) {
  if (!(seen.squares > 0)) return;
  const int count = static_cast<int>(view().intervals());
  const double carriers = seen.squares * seen.squares / seen.squares_of_squares;
  const int reach =
      static_cast<int>(std::min(smoothing * dimensions_ * count / carriers, count / 16.0)) + 2;
  const evidence::interval* const intervals = &seen.intervals[u64{axis} * count];
  std::vector<double> claims(count);
  for (int i = 0; i < count; ++i) {
    evidence::interval near;
    for (int j = std::max(i - reach, 0); j < std::min(i + reach, count); ++j) {
      const double closeness = (reach - std::abs(j - i)) * (reach - std::abs(j - i));
      near.volume += closeness * intervals[j].volume;
      near.squares += closeness * intervals[j].squares;
    }
    claims[i] = near.volume > 0 ? near.squares / near.volume : 0;
  }
  const double total = sum_of(claims);
  if (!(total > 0)) return;
  for (double& claim : claims) {
    const double share = std::max(claim / total, 0x1p-1000);
    claim = math::pow((share - 1) / math::log(share), eagerness);
  }

  word_span* const spans = &spans_[view().first_of_axis(axis)];
  const double even_claim = sum_of(claims) * even_share_of_maps / dimensions_ * 0x1p-64;
  for (int i = 0; i < count; ++i) claims[i] += even_claim * lane::to_real(spans[i].count);
  const double step = sum_of(claims) / count;
  std::vector<u64> firsts(count);
  double passed = 0;
  for (int i = 1, old = 0; i < count; ++i) {
    for (; old + 1 < count && passed + claims[old] < i * step; ++old) passed += claims[old];
    const u64 inside = words_in((i * step - passed) / claims[old], lane::to_real(spans[old].count));
    firsts[i] = spans[old].first + std::min(inside, spans[old].count - 1);
  }
  start_spans_at(firsts, spans);
}

void warp_grid::share_out_cubes(const evidence& seen) {
  std::vector<double> claims;
  claims.reserve(seen.cubes.size());
  for (const evidence::cube& each : seen.cubes)
    claims.push_back(math::pow(each.variance(), damping_of_cubes / 2));
  const double total = sum_of(claims);
  if (!(total > 0)) return;
  std::vector<u64> firsts;
  firsts.reserve(claims.size());
  double passed = 0;
  for (const double claim : claims) {
    const double before = lane::to_real(spans_[firsts.size()].count) * 0x1p-64;
    const double now =
        even_share_of_cubes / view().cubes() + (1 - even_share_of_cubes) * (claim / total);
    firsts.push_back(words_in(passed, 0x1p64));
    passed += (before + now) / 2;
  }
  start_spans_at(firsts, spans_.data());
}

}  // namespace gridrand::monte_carlo::detail
