#include "summary.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "../fill/cpu/float_mode.hpp"
#include "moments.hpp"
#include "quantiles.hpp"
#include "regression.hpp"
#include "student_t.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

using numbers = std::vector<double>;

struct moments {
  explicit moments(const plan& run) : shape{&run.shape}, values(run.shape.size()) {}

  operator moments_view() const { return {*shape, values.data()}; }
  [[nodiscard]] double count() const { return values[0]; }

  void add(const double* more) {
    if (count() == 0) {
      std::copy_n(more, values.size(), values.begin());
    } else {
      merge_moments(values.data(), more, *shape);
    }
  }

  const moments_shape* shape;
  numbers values;
};

/// The batches that an estimate can use.
u64 balanced_end(const layout& cut, u64 end) {
  if (cut.replicates == 1) return end;
  return end < cut.replicates ? 0 : cut.turn_length(end) * cut.replicates;
}

/// The root of each replicate's tree. Its nodes double in size while they can, and merge from the
/// left. Smaller ones may follow, which merge from the right.
std::vector<moments> fold_replicates(const plan& run, const subtotal& done) {
  const u64 replicates = run.cut.replicates;
  const u64 end = done.range().end;
  const u64 whole_rounds = end < replicates ? 0 : run.cut.turn_length(end) * replicates;
  std::vector<moments> roots(replicates, moments{run});
  std::size_t node = 0;
  for (; node < done.nodes().size() && done.nodes()[node].end <= whole_rounds; ++node) {
    roots[run.cut.place_of(done.nodes()[node].first).replicate].add(done.moments(node));
  }
  if (replicates == 1 && node < done.nodes().size()) {
    moments rest{run};
    for (std::size_t i = done.nodes().size(); i-- > node;) {
      moments left{run};
      left.add(done.moments(i));
      if (rest.count() > 0) left.add(rest.values.data());
      rest = left;
    }
    roots[0].add(rest.values.data());
  }
  return roots;
}

// Both limits are MCNP's: Pederson, Forster and Booth, "Confidence interval procedures for Monte
// Carlo transport simulations" (1997).
constexpr double most_variance_of_variance = 0.1;
constexpr double most_relative_error = 0.1;

/// The relative variance of the sample variance: about 1 / k if k samples make all of the spread.
/// It comes from how unevenly the nodes share the sum of squares, so the samples' loop pays
/// nothing. It is NaN for a single node.
double variance_of_variance(const plan& run, const subtotal& done, moments_view all,
                            const combination& output) {
  const double squares = all.product(output, output);
  const double mean = all.mean(output);
  const u64 end = balanced_end(run.cut, done.range().end);
  double unevenness = 0;
  double concentration = 0;
  for (std::size_t i = 0; i < done.nodes().size() && done.nodes()[i].end <= end; ++i) {
    const moments_view node{run.shape, done.moments(i)};
    const double gap = node.mean(output) - mean;
    const double share = node.count() / all.count();
    const double excess =
        (node.product(output, output) + node.count() * gap * gap) / squares - share;
    unevenness += excess * excess;
    concentration += share * share;
  }
  return unevenness / (1 - concentration);
}

bool is_well_measured(double mean, double error) {
  return error < most_relative_error * std::abs(mean) && error > 0x1p-45 * std::abs(mean);
}

/// `all` has every sample, and `independent` whatever the error comes from.
void add_statistics(const plan& run, const subtotal& done, moments_view all,
                    moments_view independent, result& out) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  const int outputs = run.shape.outputs;
  out.outputs.assign(outputs, {unknown, unknown, unknown, unknown, unknown});
  out.covariance.assign(outputs, numbers(outputs, unknown));
  out.error_covariance = out.covariance;
  const double n = independent.count();
  if (n < static_cast<double>(2 + run.how.controls.size())) return;

  const regression fit{independent, all, run.how.controls};
  // Slopes that suit the means of replicates say nothing of single points.
  const std::vector<combination> sample_rows =
      run.method.points ? regression{all, all, {}}.rows : fit.rows;
  numbers scale(outputs);  // from a sum of squares to the variance of the mean
  for (int i = 0; i < outputs; ++i) {
    const double degrees = n - 1 - (fit.corrected[i] ? fit.used : 0);
    scale[i] = (1 / n + (fit.corrected[i] ? fit.leverage : 0)) / degrees;
    for (int j = 0; j <= i; ++j) {
      if (std::isnan(all.product(i, j))) continue;
      // Rounding may take the remainder of a perfect control below zero.
      const double least = i == j ? 0 : -std::numeric_limits<double>::infinity();
      out.covariance[i][j] = out.covariance[j][i] =
          std::max(least, all.product(sample_rows[i], sample_rows[j])) / (all.count() - 1);
      out.error_covariance[i][j] = out.error_covariance[j][i] =
          std::max(least, independent.product(fit.rows[i], fit.rows[j])) *
          std::sqrt(scale[i] * scale[j]);
    }
    const double mean = fit.means[i];
    const double error = std::sqrt(out.error_covariance[i][i]);
    const double reach = error * student_t_bound(run.how.confidence, static_cast<u64>(degrees));
    statistics& own =
        out.outputs[i] = {mean, out.covariance[i][i], error, mean - reach, mean + reach};

    if (is_noise(independent.product(fit.rows[i], fit.rows[i]), i, independent, all)) {
      // With no spread to see, a rare event may be yet to happen. One that moves the output by 1
      // would have, 19 times in 20, by 3 / target samples.
      own.reliable = i == 0 && all.count() >= std::max(0x1p20, 3 / wanted_error(run.how, mean));
    } else if (all.count() >= 30) {
      own.reliable =
          done.nodes().size() == 1
              ? is_well_measured(mean, error)
              : variance_of_variance(run, done, all, sample_rows[i]) < most_variance_of_variance;
    }
  }
  out.met_target =
      run.has_target() && out[0].reliable && out[0].std_error <= wanted_error(run.how, out[0].mean);
}

std::vector<bin_statistics> tally_of(const plan& run, const std::vector<const group*>& groups) {
  const group_spread spread{groups};
  const double share = 1.0 / run.calls_per_sample();
  std::vector<bin_statistics> bins(run.how.tally_bins);
  for (std::size_t bin = 0; bin < bins.size(); ++bin) {
    const auto [mean, error] = spread.of([&](std::size_t i) { return groups[i]->bins[bin]; });
    bins[bin] = {share * mean, share * error, is_well_measured(mean, error)};
  }
  return bins;
}

std::vector<iteration> convergence_of(const plan& run, const subtotal& done) {
  std::vector<iteration> steps;
  subtotal start{run, 0};
  for (std::size_t i = 0; i < done.nodes().size(); ++i) {
    const batch_range node = done.nodes()[i];
    start.push(node.size(), done.moments(i));
    const bool ends_a_round = node.end == run.cut.turn_length(node.end) * run.cut.replicates;
    if (!ends_a_round && node.end < done.range().end) continue;
    const result so_far = summarise(run, start);
    if (std::isnan(so_far[0].std_error)) continue;
    steps.push_back({so_far.count, so_far[0].mean, so_far[0].std_error});
  }
  return steps;
}

}  // namespace

void throw_overflow() {
  throw std::overflow_error{"the samples are too large: the sum of their squares overflows"};
}

double wanted_error(const settings& how, double mean) {
  return std::max(std::abs(how.target_error), std::abs(how.target_relative_error * mean));
}

result summarise(const plan& run, const subtotal& done) {
  const default_float_mode mode;
  moments all{run};
  moments means{run};
  for (moments& root : fold_replicates(run, done.coarsened())) {
    if (root.count() == 0) continue;
    all.add(root.values.data());
    root.values[0] = 1;
    std::fill(root.values.begin() + 1 + run.shape.outputs, root.values.end(), 0);
    means.add(root.values.data());
  }
  if (!std::all_of(all.values.begin(), all.values.end(),
                   [](double x) { return std::isfinite(x); })) {
    throw_overflow();
  }

  result out;
  out.count = static_cast<u64>(all.count());
  out.batch_size = run.cut.batch_size;
  out.dimensions_drawn = done.dimensions_drawn;
  add_statistics(run, done, all, run.method.points ? means : all, out);
  if (!done.cells.empty()) {
    out.histogram = {
        done.cells.front(), {done.cells.begin() + 1, done.cells.end() - 1}, done.cells.back()};
  }
  return out;
}

result summarise(const plan& run, const subtotal& done, const group_sums& groups) {
  const default_float_mode mode;
  result out = summarise(run, done);
  out.tally = tally_of(run, groups.filled());
  out.quantiles = quantiles_of(run, groups.filled());
  if (run.how.keeps_convergence) out.convergence = convergence_of(run, done);
  return out;
}

}  // namespace gridrand::monte_carlo::detail
