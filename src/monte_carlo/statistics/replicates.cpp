#include "replicates.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace gridrand::monte_carlo::detail {

std::vector<double> replicate_means::deviations(int halvings) const {
  const layout& cut = run_.cut;
  const u64 points = points_ >> halvings;
  const double origin = moments_view{run_.shape, done_.moments(0)}.mean(output_);
  std::vector<double> means(cut.replicates);
  if (points >= cut.batch_size) {
    const u64 end = points / cut.batch_size * cut.replicates;
    for (std::size_t i = 0; i < done_.nodes().size() && done_.nodes()[i].end <= end; ++i) {
      const moments_view node{run_.shape, done_.moments(i)};
      means[cut.place_of(done_.nodes()[i].first).replicate] +=
          (node.mean(output_) - origin) * (node.count() / static_cast<double>(points));
    }
  } else {
    const int row = __builtin_ctzll(cut.batch_size / points) - 1;
    for (u64 i = 0; i < cut.replicates; ++i) {
      const double* const opening =
          &done_.openings[(i * opening_halvings + row) * run_.shape.outputs];
      for (const term& each : output_) means[i] += each.weight * opening[each.output];
      means[i] -= origin;
    }
  }
  const double mean = std::accumulate(means.begin(), means.end(), 0.0) / cut.replicates;
  for (double& each : means) each -= mean;
  return means;
}

double replicate_means::floor_above(double found) const {
  const double count = run_.cut.replicates;
  double floor = 0;
  for (int halvings = 1; halvings <= opening_halvings && points_ >> halvings > 0; ++halvings) {
    const std::vector<double> gaps = deviations(halvings);
    const double squares = std::inner_product(gaps.begin(), gaps.end(), gaps.begin(), 0.0);
    floor = std::max(floor, std::ldexp(squares, -3 * halvings) / (count * (count - 1)));
  }
  return floor > margin_for_chance * margin_for_chance * found ? floor : 0;
}

double replicate_means::skewness() const {
  double squares = 0;
  double cubes = 0;
  for (const double gap : deviations(0)) {
    squares += gap * gap;
    cubes += gap * gap * gap;
  }
  return cubes / squares * lane::sqrt(run_.cut.replicates / squares);
}

}  // namespace gridrand::monte_carlo::detail
