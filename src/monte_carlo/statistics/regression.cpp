#include "regression.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "student_t.hpp"

namespace gridrand::monte_carlo::detail {

double moments_view::mean(const combination& a) const {
  double sum = 0;
  for (const term& each : a) sum += each.weight * mean(each.output);
  return sum;
}

double moments_view::product(int i, int j) const {
  const double* const products = values + 1 + shape.outputs;
  const int row = std::max(i, j);
  if (shape.has_all_pairs()) return products[row * (row + 1) / 2 + std::min(i, j)];
  if (i == j) return products[i];
  for (int c = 0; c < shape.controls; ++c) {
    if (shape.control[c] == i || shape.control[c] == j) {
      return products[(1 + c) * shape.outputs + (i + j - shape.control[c])];
    }
  }
  return std::numeric_limits<double>::quiet_NaN();
}

double moments_view::product(const combination& a, const combination& b) const {
  double sum = 0;
  for (const term& first : a) {
    for (const term& second : b)
      sum += first.weight * second.weight * product(first.output, second.output);
  }
  return sum;
}

bool is_noise(double squares, int output, moments_view seen, moments_view all) {
  const double size =
      all.mean(output) * all.mean(output) + all.product(output, output) / all.count();
  return squares <= 0x1p-40 * seen.product(output, output) ||
         squares <= 0x1p-90 * size * seen.count();
}

regression::regression(moments_view seen, moments_view all, const std::vector<control>& controls)
    : corrected(seen.shape.outputs, true) {
  for (int i = 0; i < seen.shape.outputs; ++i) {
    rows.push_back({{i, 1}});
    means.push_back(seen.mean(i));
  }
  for (const control& each : controls) means[each.output] -= each.mean;
  for (const control& each : controls) {
    const int c = each.output;
    corrected[c] = false;
    const double pivot = seen.product(rows[c], rows[c]);
    // A control that is constant, or that the earlier ones explain, has nothing to add.
    if (!is_noise(pivot, c, seen, all) && !refutes(seen, c, pivot)) remove(seen, c, pivot);
    rows[c] = {{c, 1}};
    means[c] = seen.mean(c);
  }
}

// A true mean fails this once in a million runs.
bool regression::refutes(moments_view seen, int c, double pivot) {
  const double degrees = seen.count() - 1 - used;
  const double errors =
      std::abs(means[c]) / lane::sqrt(pivot * (1 / seen.count() + leverage) / degrees);
  if (errors < 4 || errors < student_t_bound(0.999999, static_cast<u64>(degrees))) return false;
  if (!refuted) refuted = {c, errors};
  return true;
}

void regression::remove(moments_view seen, int c, double pivot) {
  ++used;
  leverage += means[c] * means[c] / pivot;
  for (std::size_t i = 0; i < rows.size(); ++i) {
    if (!corrected[i]) continue;
    const double slope = seen.product(rows[i], rows[c]) / pivot;
    for (const term& each : rows[c]) {
      auto own = std::find_if(rows[i].begin(), rows[i].end(),
                              [&](const term& other) { return other.output >= each.output; });
      if (own == rows[i].end() || own->output != each.output)
        own = rows[i].insert(own, {each.output, 0});
      own->weight -= slope * each.weight;
    }
    means[i] -= slope * means[c];
  }
}

}  // namespace gridrand::monte_carlo::detail
