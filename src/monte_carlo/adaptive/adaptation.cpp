#include "adaptation.hpp"

#include <algorithm>
#include <cmath>

#include <gridrand/monte_carlo/quasi_tables.hpp>

#include "../../fill/cpu/float_mode.hpp"
#include "../statistics/length.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 most_dimensions = 256;
constexpr u64 fewest_adaptive_samples = 4096;
constexpr u64 longest_iteration = 1 << 17;
constexpr u32 iteration_batch_size = 8;
constexpr u32 iteration_replicates = 2;
constexpr u64 first_iteration_sequence = 256;  // past those of the measuring run

constexpr u64 fewest_explorations = 8;
constexpr u64 most_explorations = 1024;
// So many samples that are not 0 find each of four equal regions, 24 times in 25.
constexpr u64 wanted_hits = 16;
constexpr u64 refinements = 16;
constexpr u64 climbing_refinements = 13;
constexpr i64 last_iterations = 4;  // which stand for the adapted proposal

double mean_of(const std::vector<double>& terms) {
  double mean = 0;
  for (const double term : terms) mean += term / static_cast<double>(terms.size());
  return mean;
}

double spread_about(double centre, std::vector<double> terms) {
  const double share = 1 / lane::sqrt(static_cast<double>(terms.size() - 1));
  for (double& term : terms) term = term * share - centre * share;
  return length_of(terms);
}

/// An iteration's error is that of independent samples, and may have missed the rare large ones. So
/// the iterations' spread counts too, and there are few false alarms.
bool agree(const std::vector<iteration>& iterations, const statistics& found) {
  std::vector<double> means;
  std::vector<double> errors{found.std_error, 0x1p-40 * found.mean};
  for (auto each = iterations.end() - last_iterations; each != iterations.end(); ++each) {
    means.push_back(each->mean);
    errors.push_back(each->std_error / last_iterations);
  }
  const double mean = mean_of(means);
  errors.push_back(spread_about(mean, means) / lane::sqrt(double{last_iterations}));
  return std::abs(mean - found.mean) / 4 <= length_of(errors);
}

/// Output 0 guides the samples of all the others, and of the tally.
void cast_doubt(result& found, const std::string& doubt) {
  for (statistics& each : found.outputs) {
    each.reliable = false;
    if (each.doubt.empty()) each.doubt = doubt;
  }
  for (bin_statistics& each : found.tally) each.reliable = false;
  found.met_target = false;
}

}  // namespace

// A setting is refused only when a plan is made, so that the other ranks hear of it.
adaptation::adaptation(const task& work, const settings& how, const plan_runner& run)
    : work_{work},
      given_{how},
      run_{run},
      points_{work.method.points.value_or(quasi{})},
      iteration_samples_{
          std::min(floor_power_of_two(std::max(how.samples, fewest_adaptive_samples) / 64),
                   longest_iteration)},
      proposal_{low_word(std::min(points_.dimensions - 1, most_dimensions)), iteration_samples_},
      landmarks_{proposal_.view().dimensions, iteration_samples_},
      explorations_{fewest_explorations} {}

bool adaptation::may_explore_more() const {
  return explorations_ < std::min(given_.samples / 2 / iteration_samples_, most_explorations);
}

u64 adaptation::planned_iterations() const {
  const bool found_nothing = hits_ == 0 && iterations_.size() == explorations_;
  return explorations_ + (found_nothing ? 0 : refinements);
}

plan adaptation::measuring_plan() const {
  require(points_.dimensions - 2 < most_dimensions, "dimensions must be from 1 to 256");
  require(given_.samples >= fewest_adaptive_samples && given_.samples <= most_samples,
          "samples must be from 4096 to 2^53 for the adaptive method");
  require(
      !given_.histogram && given_.quantiles.empty(),
      "the adaptive method weighs its samples, so it has no histogram or quantiles: use a tally");
  const u64 left = given_.samples - planned_iterations() * iteration_samples_;
  // Longer replicates give a smaller error. But a map may hide a long tail in its last interval,
  // and it takes more of them to show that.
  const u64 fewest_replicates = proposal_.view().channels > 0 ? 32 : 20;
  const u64 points = floor_power_of_two(left / fewest_replicates);
  task measuring = work_;
  measuring.method.points = {points_.key, points_.dimensions, left / points};
  settings how = given_;
  how.samples = left / points * points;
  return plan{measuring, how, {&proposal_}};
}

std::vector<u64> adaptation::run_iteration(u64 sequence) const {
  const plan_maker make_plan = [&] {
    const plan last = measuring_plan();
    task adapting{work_.method, work_.outputs, {}};
    adapting.method.points = {points_.key, points_.dimensions, iteration_replicates};
    settings how{iteration_samples_};
    how.batch_size = iteration_batch_size;
    how.label = given_.label;
    how.progress_seconds = given_.progress_seconds;
    if (given_.on_progress) {
      how.on_progress = [this, goal = last.cut.samples](progress now) {
        now.done = 0;
        now.goal = goal;
        given_.on_progress(now);
      };
    }
    return plan{adapting, how, {&proposal_, sequence, true}};
  };
  return run_(make_plan).records;
}

void adaptation::iterate(u64 sequence) {
  const std::vector<u64> records = run_iteration(sequence);
  const default_float_mode mode;
  const layout cut{iteration_samples_, iteration_batch_size, iteration_replicates};
  const auto count = static_cast<double>(iteration_samples_);
  std::vector<double> weights(iteration_samples_);
  std::vector<double> values(iteration_samples_);
  double means[iteration_replicates]{};
  for (u64 i = 0; i < iteration_samples_; ++i) {
    values[i] = lane::as_real(records[2 * i]);
    weights[i] = lane::as_real(records[2 * i + 1]);
    means[cut.place_of(i / cut.batch_size).replicate] += values[i] * (iteration_replicates / count);
  }
  replicate_means_.insert(replicate_means_.end(), std::begin(means), std::end(means));
  const double mean = mean_of(values);
  iterations_.push_back({iteration_samples_, mean, spread_about(mean, values) / lane::sqrt(count)});

  const u64 done = iterations_.size();
  if (done <= explorations_) hits_ += values.size() - std::count(values.begin(), values.end(), 0.0);
  if (done == explorations_ && hits_ < wanted_hits && may_explore_more()) ++explorations_;

  const quasi_tables tables{points_, sequence, iteration_replicates};
  landmarks_.add(proposal_, values, weights, [&](u64 i, places& points) {
    const batch_place place = cut.place_of(i / cut.batch_size);
    const u64 index = place.number * cut.batch_size + i % cut.batch_size;
    adaptive_source source{tables.view(), place.replicate, index, proposal_.view(), nullptr};
    for (std::vector<u64>& axis : points) axis.push_back(source.next_word<u64>());
  });
  if (done >= explorations_)
    landmarks_.refine(proposal_, done < explorations_ + climbing_refinements);
  if (done == planned_iterations() && is_even_better())
    proposal_ = proposal{proposal_.view().dimensions, iteration_samples_};
}

// A map has corners, so a smooth function with no peak may do better on Sobol points as they are.
bool adaptation::is_even_better() const {
  const auto first = replicate_means_.begin();
  const auto end = replicate_means_.end();
  const std::vector<double> even(first,
                                 first + static_cast<i64>(explorations_ * iteration_replicates));
  const std::vector<double> adapted(end - last_iterations * iteration_replicates, end);
  const double mean = mean_of(adapted);
  return spread_about(mean, even) < spread_about(mean, adapted);
}

void adaptation::adapt_for(u64 sequence) {
  while (iterations_.size() < planned_iterations()) {
    const u64 own = first_iteration_sequence + iterations_.size() * iteration_replicates;
    if (sequence - own < iteration_replicates) return;
    iterate(own);
  }
}

result adaptation::finish() {
  adapt_for(0);
  result found = run_([&] { return measuring_plan(); }).found;
  const default_float_mode mode;
  found.iterations = iterations_;
  found.iterations_agree = agree(iterations_, found[0]);
  if (hits_ > 0 && hits_ < wanted_hits) {
    cast_doubt(found,
               "under 16 samples were not 0 while the method explored, so it may have missed a "
               "region that counts: take more samples, or make the event likelier and weigh it");
  }
  // The weights hide this from the tests of the measuring run.
  if (landmarks_.has_few_carriers()) {
    cast_doubt(found,
               "a few samples still tower over the rest, so a peak is not yet climbed or the tail "
               "is heavy: take more samples, and if this stays, change variables so that the "
               "values are bounded");
  }
  if (!found.iterations_agree) {
    cast_doubt(found,
               "the last iterations disagree with the result, so one or the other missed a peak: "
               "take more samples, and see that the function depends only on its draws");
  }
  return found;
}

}  // namespace gridrand::monte_carlo::detail
