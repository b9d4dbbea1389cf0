// docs/benchmarks.md has what these limits let through, as measured.
#include "judgement.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "../storage/shortest_text.hpp"
#include "replicates.hpp"
#include "spread.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// Both limits are MCNP's: Pederson, Forster and Booth, "Confidence interval procedures for Monte
// Carlo transport simulations" (1997).
constexpr double most_variance_of_variance = 0.1;
constexpr double most_relative_error = 0.1;

constexpr double fewest_judged_samples = 30;
constexpr std::size_t fewest_judged_nodes = 8;

std::string roughly(double x) {
  char text[32];
  std::snprintf(text, sizeof text, x < 1e6 ? "%.0f" : "%.0e", x);
  return text;
}

// A run with a target asks again and again, and would stop at the first pass by chance. So its
// limits are stricter. In a short run any tail looks heavy, unless its kurtosis is low.
bool has_heavy_tail(const plan& run, const spread& seen, double samples) {
  const double harmless = std::max(run.has_target() ? 0.01 : 0.02, 20 / samples);
  if (seen.variance_of_variance() < harmless) return false;
  const auto tails = seen.tail_weights();
  return !tails || tails->upper - 0.3 * tails->middle > (run.has_target() ? 0.05 : 0.35);
}

// With a long tail the replicates' means are skewed, and one that is low comes with a small error.
// Under 32 points a replicate, they are no worse than independent samples.
double widening_for_skew(const spread& seen, const replicate_means& means) {
  const double tail = seen.tail_weights().value_or(spread::tails{0, 0}).upper;
  const double skewness = tail > 0.02 ? std::abs(means.skewness()) : 0;
  return skewness > 0.6 ? 1 + std::min(skewness, 2.0) / 4 + tail : 1;
}

// With no spread to see, a rare event may be yet to happen. One that moves the output by its own
// size, or from 0 to 1, would have by 3 * size / target samples, 19 times in 20.
judgement without_spread(const plan& run, moments_view all, const regression& fit, int output,
                         double variance) {
  const double mean = run.in_users_units(fit.means[output], output);
  const double size = mean == 0 ? 1 : std::abs(mean);
  return {variance,
          all.product(output, output) == 0
              ? "every sample had the same value, so a rare event may not have been met yet: take "
                "more samples, or make the event likelier and weigh it"
              : "the error is only rounding, so a rare event may not have been met yet: take more "
                "samples, unless the method or a control is exact for this function",
          all.count() >= std::max(0x1p20, 3 * (size / run.wanted_error(mean)))};
}

judgement by_the_samples(const plan& run, const subtotal& done, moments_view all,
                         moments_view independent, const regression& fit, int output,
                         double variance) {
  const combination& row = fit.rows[output];
  const replicate_means means{run, done, row, static_cast<u64>(all.count()) / run.cut.replicates};
  const double n = independent.count();
  const double floor = run.method.points ? means.floor_above(variance) : 0;
  if (!is_noise(floor * n * n, output, independent, all)) {
    variance = floor;
  } else if (is_noise(independent.product(row, row), output, independent, all)) {
    return without_spread(run, all, fit, output, variance);
  }
  if (all.count() < fewest_judged_samples) {
    return {variance, "under 30 samples cannot show their spread: take more", false};
  }

  // Slopes that suit the means of replicates say nothing of single points.
  const spread seen{done, all, run.method.points ? combination{{output, 1}} : row};
  if (seen.nodes() < fewest_judged_nodes) {
    return {variance,
            "under 8 batches cannot be checked against each other: take more samples, or lower "
            "batch_size",
            false};
  }
  const double inflation = run.method.points || run.cut.batch_size == 1 ? 1 : seen.inflation();
  if (inflation > 1) {
    return {variance * inflation,
            "samples share their numbers, since batches vary " + roughly(inflation) +
                " times as much as independent samples would: make each draw from the source "
                "itself, never from a copy or by at(), and give each vectorized draw size=n",
            true};
  }
  if (inflation < 1) {
    return {variance,
            "batches repeat each other's numbers: make each draw from the source itself, never "
            "from a generator of your own",
            true};
  }
  if (!(seen.variance_of_variance() < most_variance_of_variance)) {
    return {variance,
            "a few samples make most of the spread, so the error bar is a guess: take more "
            "samples, or make the large values likelier and weigh them",
            false};
  }
  if (has_heavy_tail(run, seen, all.count())) {
    return {variance,
            "the greatest samples look like a heavy tail, whose variance may be infinite: take "
            "more samples, and if this stays, change variables so that the values are bounded",
            false};
  }
  const double widening =
      run.method.points && all.count() >= 32 * n ? widening_for_skew(seen, means) : 1;
  return {variance * (widening * widening), "", true};
}

}  // namespace

judgement judge(const plan& run, const subtotal& done, moments_view all, moments_view independent,
                const regression& fit, int output, double variance) {
  judgement found = by_the_samples(run, done, all, independent, fit, output, variance);
  if (fit.refuted && (fit.corrected[output] || fit.refuted->output == output)) {
    const auto stated = std::find_if(run.how.controls.begin(), run.how.controls.end(),
                                     [&](control c) { return c.output == fit.refuted->output; });
    found.doubt = "the mean of " + shortest_text(stated->mean) + " stated for output " +
                  std::to_string(stated->output) + " is " + roughly(fit.refuted->errors) +
                  " errors from its samples, so that control was left out: correct the mean, or "
                  "the function";
  }
  return found;
}

// A heavy tail skews the groups away from 0, and keeps the error large. By chance alone their
// skewness passes 0.8 in one bin of 40, and 1.3 in one of 500. On Sobol points any tail skews them,
// since a replicate's last point makes most of its error.
bin_statistics judge_bin(const plan& run, const group_spread::estimate& bin, double floor) {
  const double size = std::abs(bin.mean);
  const double skewness = bin.mean < 0 ? -bin.skewness : bin.skewness;
  const bool is_at_a_step = floor > margin_for_chance * bin.error;
  const bool is_close = bin.error < 0.005 * size;
  const bool is_skewed = !is_at_a_step && !(skewness < (is_close ? 1.3 : 0.8));
  const bool widens = is_skewed && is_close && run.method.points;
  const double error = is_at_a_step ? floor : bin.error * (widens ? 1.5 : 1);
  return {bin.mean, error,
          error < most_relative_error * size && error > 0x1p-45 * size && (widens || !is_skewed)};
}

}  // namespace gridrand::monte_carlo::detail
