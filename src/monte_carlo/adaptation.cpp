#include "adaptation.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "../fill/cpu/float_mode.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 most_dimensions = 256;
constexpr u64 iteration_count = 16;
constexpr u64 fewest_adaptive_samples = 4096;
constexpr u64 longest_iteration = 1 << 17;
// Were more clipped, a peak would gain by its count of samples and not by their weight, and the
// best sampled would take all.
constexpr u64 most_clipped = 256;
constexpr u64 iteration_replicates = 2;
constexpr u64 first_iteration_sequence = 256;  // past those of the measuring run

// At first one sample may outweigh all the others, and would draw the maps to its own peak alone.
// Clipping keeps every peak in sight: Koblents and Miguez, "A population Monte Carlo scheme with
// transformed weights and its application to stochastic kinetic models" (2015). The last iteration
// leaves the maps be, so that the cubes' chances suit the maps that will be used.
pace pace_of(u64 iteration, u64 samples) {
  if (iteration < 4) return {1, std::min<u64>(samples / 16, most_clipped)};
  return {iteration + 1 < iteration_count ? 0.5 : 0, 0};
}

/// The limit is what chi-squared of four degrees passes once in 10,000 times.
bool agree(const std::vector<iteration>& iterations, const statistics& found) {
  const default_float_mode mode;
  double chi_squared = 0;
  for (auto each = iterations.end() - 4; each != iterations.end(); ++each) {
    const double gap = each->mean - found.mean;
    if (std::abs(gap) <= 0x1p-40 * std::abs(found.mean)) continue;
    chi_squared +=
        gap * gap / (each->std_error * each->std_error + found.std_error * found.std_error);
  }
  return chi_squared < 23.5;
}

}  // namespace

// A setting is refused only when a plan is made, so that the other ranks hear of it.
adaptation::adaptation(const task& work, const settings& how, const plan_runner& run)
    : work_{work},
      given_{how},
      run_{run},
      points_{work.method.points.value_or(quasi{})},
      iteration_samples_{
          std::min(floor_power_of_two(std::max(how.samples, fewest_adaptive_samples) /
                                      (4 * iteration_count)),
                   longest_iteration)},
      grid_{low_word(std::min(points_.dimensions - 1, most_dimensions)), iteration_samples_} {}

plan adaptation::measuring_plan() const {
  require(points_.dimensions - 2 < most_dimensions, "dimensions must be from 1 to 256");
  require(given_.samples >= fewest_adaptive_samples && given_.samples <= most_samples,
          "samples must be from 4096 to 2^53 for the adaptive method");
  require(
      !given_.histogram && given_.quantiles.empty(),
      "the adaptive method weighs its samples, so it has no histogram or quantiles: use a tally");
  const u64 left = given_.samples - iteration_count * iteration_samples_;
  const u64 points = floor_power_of_two(left / 24);
  task measuring = work_;
  measuring.method.points = {points_.key, points_.dimensions, left / points};
  settings how = given_;
  how.samples = left / points * points;
  return plan{measuring, how, {&grid_}};
}

void adaptation::adapt_for(u64 sequence) {
  while (iterations_.size() < iteration_count) {
    const u64 own = first_iteration_sequence + iterations_.size() * iteration_replicates;
    if (sequence - own < iteration_replicates) return;
    const run_outcome seen = run_([&] {
      const plan last = measuring_plan();
      task adapting{work_.method, work_.outputs, {}};
      adapting.method.points = {points_.key, points_.dimensions, iteration_replicates};
      settings how{iteration_samples_};
      how.batch_size = 8;
      how.label = given_.label;
      how.progress_seconds = given_.progress_seconds;
      if (given_.on_progress) {
        how.on_progress = [this, goal = last.cut.samples](progress now) {
          now.done = 0;
          now.goal = goal;
          given_.on_progress(now);
        };
      }
      return plan{adapting, how, {&grid_, own, true}};
    });
    iterations_.push_back(
        grid_.refine(seen.records, pace_of(iterations_.size(), iteration_samples_)));
  }
}

result adaptation::finish() {
  adapt_for(0);
  result found = run_([&] { return measuring_plan(); }).found;
  found.iterations_agree = agree(iterations_, found[0]);
  found.iterations = iterations_;
  return found;
}

}  // namespace gridrand::monte_carlo::detail
