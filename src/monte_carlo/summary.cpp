#include "summary.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "../fill/cpu/float_mode.hpp"
#include "moments.hpp"
#include "student_t.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

using numbers = std::vector<double>;

struct moments {
  int outputs;
  numbers values = numbers(moments_size(outputs));

  [[nodiscard]] double count() const { return values[0]; }
  [[nodiscard]] double mean(int output) const { return values[1 + output]; }
  [[nodiscard]] double squares(int output) const {
    return values[1 + outputs + output * (output + 3) / 2];
  }

  void add(const double* more) {
    if (count() == 0) {
      std::copy_n(more, values.size(), values.begin());
    } else {
      merge_moments(values.data(), more, outputs);
    }
  }

  /// The sum of products of deviations, for two weighted sums of the outputs.
  [[nodiscard]] double product(const numbers& a, const numbers& b) const {
    double sum = 0;
    for (int i = 0; i < outputs; ++i) {
      for (int j = 0; j < outputs; ++j) {
        const int row = std::max(i, j);
        sum += a[i] * b[j] * values[1 + outputs + row * (row + 1) / 2 + std::min(i, j)];
      }
    }
    return sum;
  }
};

/// The root of each replicate's tree. Its nodes double in size while they can, and merge from the
/// left. Smaller ones may follow, which merge from the right.
std::vector<moments> fold_replicates(const plan& run, const tally& done) {
  const u64 replicates = run.cut.replicates;
  const u64 end = done.range().end;
  const u64 whole_rounds = end < replicates ? 0 : run.cut.turn_length(end) * replicates;
  std::vector<moments> roots(replicates, moments{run.outputs});
  std::size_t node = 0;
  for (; node < done.nodes().size() && done.nodes()[node].end <= whole_rounds; ++node) {
    roots[run.cut.place_of(done.nodes()[node].first).replicate].add(done.moments(node));
  }
  if (replicates == 1 && node < done.nodes().size()) {
    moments rest{run.outputs};
    for (std::size_t i = done.nodes().size(); i-- > node;) {
      moments left{run.outputs};
      left.add(done.moments(i));
      if (rest.count() > 0) left.add(rest.values.data());
      rest = left;
    }
    roots[0].add(rest.values.data());
  }
  return roots;
}

/// Whether `squares`, what is left of an output's deviations in `seen`, could be rounding alone.
bool is_noise(double squares, int output, const moments& seen, const moments& all) {
  const double size = all.mean(output) * all.mean(output) + all.squares(output) / all.count();
  return squares <= 0x1p-40 * seen.squares(output) || squares <= 0x1p-90 * size * seen.count();
}

/// Least squares on the controls, by Gram and Schmidt. The error of the corrected mean is that of
/// a regression's intercept (Lavenberg and Welch, "A perspective on the use of control variables
/// to increase the efficiency of Monte Carlo simulations", 1981).
struct regression {
  regression(const moments& seen, const moments& all, const std::vector<control>& controls)
      : rows(seen.outputs, numbers(seen.outputs)),
        means(seen.outputs),
        corrected(seen.outputs, true) {
    for (int i = 0; i < seen.outputs; ++i) {
      rows[i][i] = 1;
      means[i] = seen.mean(i);
    }
    identity = rows;
    for (const control& each : controls) means[each.output] -= each.mean;
    for (const control& each : controls) {
      const int c = each.output;
      corrected[c] = false;
      const double pivot = seen.product(rows[c], rows[c]);
      // A control that is constant, or that the earlier ones explain, has nothing to add.
      if (!is_noise(pivot, c, seen, all)) remove(seen, c, pivot);
      rows[c] = identity[c];
      means[c] = seen.mean(c);
    }
  }

  std::vector<numbers> rows;  // each output as a weighted sum of the function's
  std::vector<numbers> identity;
  numbers means;
  std::vector<bool> corrected;
  double leverage = 0;
  int used = 0;

 private:
  void remove(const moments& seen, int c, double pivot) {
    ++used;
    leverage += means[c] * means[c] / pivot;
    for (int i = 0; i < seen.outputs; ++i) {
      if (!corrected[i]) continue;
      const double slope = seen.product(rows[i], rows[c]) / pivot;
      for (int j = 0; j < seen.outputs; ++j) rows[i][j] -= slope * rows[c][j];
      means[i] -= slope * means[c];
    }
  }
};

/// `all` has every sample, and `independent` whatever the error comes from.
void add_statistics(const plan& run, const moments& all, const moments& independent, result& out) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  const int outputs = run.outputs;
  out.outputs.assign(outputs, {unknown, unknown, unknown, unknown, unknown});
  out.covariance.assign(outputs, numbers(outputs, unknown));
  out.error_covariance = out.covariance;
  const double n = independent.count();
  if (n < static_cast<double>(2 + run.how.controls.size())) return;

  const regression fit{independent, all, run.how.controls};
  // Slopes that suit the means of replicates say nothing of single points.
  const std::vector<numbers>& sample_rows = run.method.points ? fit.identity : fit.rows;
  numbers scale(outputs);  // from a sum of squares to the variance of the mean
  for (int i = 0; i < outputs; ++i) {
    const double degrees = n - 1 - (fit.corrected[i] ? fit.used : 0);
    scale[i] = (1 / n + (fit.corrected[i] ? fit.leverage : 0)) / degrees;
    for (int j = 0; j <= i; ++j) {
      // Rounding may take the remainder of a perfect control below zero.
      const double least = i == j ? 0 : -std::numeric_limits<double>::infinity();
      out.covariance[i][j] = out.covariance[j][i] =
          std::max(least, all.product(sample_rows[i], sample_rows[j])) / (all.count() - 1);
      out.error_covariance[i][j] = out.error_covariance[j][i] =
          std::max(least, independent.product(fit.rows[i], fit.rows[j])) *
          std::sqrt(scale[i] * scale[j]);
    }
    const double error = std::sqrt(out.error_covariance[i][i]);
    const double reach = error * student_t_bound(run.how.confidence, static_cast<u64>(degrees));
    out.outputs[i] = {fit.means[i], out.covariance[i][i], error, fit.means[i] - reach,
                      fit.means[i] + reach};
  }

  // With no spread to see, a rare event may be yet to happen. One that moves the output by 1 would
  // have, 19 times in 20, by 3 / target samples.
  const double target = run.how.target_error;
  out.met_target = target > 0 && out[0].std_error <= target &&
                   (!is_noise(independent.product(fit.rows[0], fit.rows[0]), 0, independent, all) ||
                    all.count() >= std::max(0x1p20, 3 / target));
}

}  // namespace

void throw_overflow() {
  throw std::overflow_error{"the samples are too large: the sum of their squares overflows"};
}

result summarise(const plan& run, const tally& done) {
  const default_float_mode mode;
  moments all{run.outputs};
  moments means{run.outputs};
  for (moments& root : fold_replicates(run, done)) {
    if (root.count() == 0) continue;
    all.add(root.values.data());
    root.values[0] = 1;
    std::fill(root.values.begin() + 1 + run.outputs, root.values.end(), 0);
    means.add(root.values.data());
  }
  if (!std::all_of(all.values.begin(), all.values.end(),
                   [](double x) { return std::isfinite(x); })) {
    throw_overflow();
  }

  result out;
  out.count = static_cast<u64>(all.count());
  out.batch_size = run.cut.batch_size;
  add_statistics(run, all, run.method.points ? means : all, out);
  if (!done.cells.empty()) {
    out.histogram = {
        done.cells.front(), {done.cells.begin() + 1, done.cells.end() - 1}, done.cells.back()};
  }
  return out;
}

}  // namespace gridrand::monte_carlo::detail
