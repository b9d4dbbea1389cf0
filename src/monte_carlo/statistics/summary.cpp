#include "summary.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "../../fill/cpu/float_mode.hpp"
#include "../../system/machine.hpp"
#include "../adaptive/proposal.hpp"
#include "../sums/moments.hpp"
#include "judgement.hpp"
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

std::vector<control> scaled_controls(const plan& run) {
  std::vector<control> controls = run.how.controls;
  for (control& each : controls) {
    each.mean = std::ldexp(each.mean, static_cast<int>(run.exponents[each.output]));
  }
  return controls;
}

/// `all` has every sample, and `independent` whatever the error comes from.
void add_statistics(const plan& run, const subtotal& done, moments_view all,
                    moments_view independent, result& out) {
  constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
  const int outputs = run.shape.outputs;
  out.covariance.assign(outputs, numbers(outputs, unknown));
  out.error_covariance = out.covariance;
  const double n = independent.count();
  if (n < static_cast<double>(2 + run.how.controls.size())) {
    out.outputs.assign(outputs, {unknown, unknown, unknown, unknown, unknown, false,
                                 "too few samples are done to tell anything: wait for more"});
    return;
  }

  const regression fit{independent, all, scaled_controls(run)};
  // Slopes that suit the means of replicates say nothing of single points.
  const std::vector<combination> sample_rows =
      run.method.points ? regression{all, all, {}}.rows : fit.rows;
  numbers scale(outputs);  // from a sum of squares to the variance of the mean
  for (int i = 0; i < outputs; ++i) {
    const double degrees = n - 1 - (fit.corrected[i] ? fit.used : 0);
    scale[i] = (1 / n + (fit.corrected[i] ? fit.leverage : 0)) / degrees;
    const auto error_product = [&](int j) {
      return independent.product(fit.rows[i], fit.rows[j]) * lane::sqrt(scale[i] * scale[j]);
    };
    // Rounding may take the remainder of a perfect control below zero.
    judgement seen = judge(run, done, all, independent, fit, i, std::max(0.0, error_product(i)));
    for (int j = 0; j <= i; ++j) {
      if (std::isnan(all.product(i, j))) continue;
      const double product = all.product(sample_rows[i], sample_rows[j]);
      const auto exponent = static_cast<int>(-run.exponents[i] - run.exponents[j]);
      out.covariance[i][j] = out.covariance[j][i] =
          std::ldexp((i == j ? std::max(0.0, product) : product) / (all.count() - 1), exponent);
      out.error_covariance[i][j] = out.error_covariance[j][i] =
          std::ldexp(i == j ? seen.variance : error_product(j), exponent);
    }
    const double mean = run.in_users_units(fit.means[i], i);
    const double error = run.in_users_units(lane::sqrt(seen.variance), i);
    const double reach = error * student_t_bound(run.how.confidence, static_cast<u64>(degrees));
    if (i == 0)
      out.met_target = run.has_target() && seen.is_settled && error <= run.wanted_error(mean);
    out.outputs.push_back({mean, out.covariance[i][i], error, mean - reach, mean + reach,
                           seen.doubt.empty(), std::move(seen.doubt)});
  }
}

std::vector<bin_statistics> tally_of(const plan& run, const group_sums& groups) {
  auto bins = os::long_vector<bin_statistics>(run.how.tally_bins);
  const numbers& floors = groups.error_floors();
  for_each_bin(run, groups.filled(), [&](u64 bin, const group_spread::estimate& found) {
    bins[bin] = judge_bin(run, found, floors.empty() ? 0 : floors[bin]);
  });
  for (u64 bin = 0; bin < bins.size(); ++bin) {
    if (!std::isfinite(bins[bin].mean)) {
      throw std::overflow_error{"the mean of bin " + std::to_string(bin) + " overflows a double"};
    }
  }
  return bins;
}

std::vector<iteration> convergence_of(const plan& run, const subtotal& done) {
  std::vector<iteration> steps;
  for (const batch_range node : done.nodes()) {
    const bool ends_a_round = node.end == run.cut.turn_length(node.end) * run.cut.replicates;
    if (!ends_a_round && node.end < done.range().end) continue;
    const result so_far = summarise(run, done.part({0, node.end}));
    if (std::isnan(so_far[0].std_error)) continue;
    steps.push_back({so_far.count, so_far[0].mean, so_far[0].std_error});
  }
  return steps;
}

}  // namespace

std::vector<u64> records_of(const plan& run, const subtotal& done) {
  const default_float_mode mode;
  std::vector<u64> records = done.records;
  if (records.empty() || run.exponents[0] == 0) return records;
  for (u64 i = 0; i < records.size(); i += run.stage.density->view().record_words()) {
    records[i] = lane::as_bits(run.in_users_units(lane::as_real(records[i]), 0));
  }
  return records;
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

  result out;
  out.count = static_cast<u64>(all.count());
  out.batch_size = run.cut.batch_size;
  out.dimensions_drawn = done.dimensions_drawn;
  if (run.outputs > 0) add_statistics(run, done, all, run.method.points ? means : all, out);
  if (!done.cells.empty()) {
    out.histogram = {
        done.cells.front(), {done.cells.begin() + 1, done.cells.end() - 1}, done.cells.back()};
  }
  return out;
}

result summarise(const plan& run, const subtotal& done, const group_sums& groups) {
  const default_float_mode mode;
  result out = summarise(run, done);
  out.tally = tally_of(run, groups);
  out.quantiles = quantiles_of(run, groups);
  if (run.how.keeps_convergence && run.outputs > 0) out.convergence = convergence_of(run, done);
  return out;
}

}  // namespace gridrand::monte_carlo::detail
