#include "plan.hpp"

#include <algorithm>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include <gridrand/fill/slice.hpp>

#include "../../system/machine.hpp"
#include "../adaptive/proposal.hpp"
#include "../storage/shortest_text.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 most_replicates = 256;
constexpr int most_bins = 8192;  // they fit a block's shared memory
constexpr std::size_t longest_label = 4096;
constexpr u64 most_tally_bins = 1 << 24;
constexpr u64 most_group_bins = 1 << 30;  // 8 GiB
constexpr std::size_t most_quantiles = 256;
constexpr u64 usual_groups = 32;

// Near a sixteenth of the square root of the samples. That leaves a short run enough batches to
// occupy a GPU, and gives a long one batches that repay the start of a generator.
// Groups run one after another, so with them each needs that many batches.
u64 usual_batch_size(const plan& run) {
  const int width = 64 - __builtin_clzll(run.how.samples);
  const bool has_groups = run.how.tally_bins > 0 || run.has_quantiles();
  const int bits = has_groups ? std::min(width / 2 - 4, std::max(width - 27, 4)) : width / 2 - 4;
  return u64{1} << std::clamp(bits, 0, run.has_target() ? 8 : 14);
}

layout lay_out(const plan& run) {
  const settings& how = run.how;
  const method_description& method = run.method;
  const u64 fewest = run.rows != nullptr ? 1 : 2 + how.controls.size();
  require(how.samples >= fewest && how.samples <= most_samples,
          "samples must be from " + std::to_string(fewest) + " to 2^53");
  require(how.batch_size <= largest_batch, "batch_size must be at most 2^22");
  const u64 size = how.batch_size != 0 ? how.batch_size : usual_batch_size(run);
  if (!method.points) return {how.samples, low_word(size), 1};

  const u64 replicates = method.points->replicates;
  require(replicates >= fewest && replicates <= most_replicates,
          "replicates must be from " + std::to_string(fewest) + " to 256");
  const u64 points = floor_power_of_two(how.samples / replicates);
  const u64 below = points * replicates;
  require(below == how.samples, "samples must be the " + std::to_string(replicates) +
                                    " replicates times a power of two, such as " +
                                    std::to_string(below) + " or " + std::to_string(2 * below) +
                                    ": other counts of Sobol points are not balanced");
  require(size == floor_power_of_two(size), "batch_size must be a power of two for Sobol points");
  return {how.samples, low_word(std::min(size, points)), low_word(replicates)};
}

bin_rule bin_rule_of(const std::optional<histogram_range>& range, int outputs) {
  if (!range) return {};
  require(range->bins >= 1 && range->bins <= most_bins, "histogram: bins must be from 1 to 8192");
  require(range->output >= 0 && range->output < outputs,
          "histogram: the function has no output " + std::to_string(range->output));
  const double scale = range->bins / (range->high - range->low);
  require(std::isfinite(scale) && scale > 0,
          "histogram: low must be below high, and their difference finite");
  return {range->bins, range->output, range->low, range->high, scale};
}

moments_shape shape_of(const settings& how, int outputs) {
  moments_shape shape{std::max(outputs, 1), 0, {}};
  std::vector<bool> taken(shape.outputs);
  for (const control& each : how.controls) {
    const std::string name = "output " + std::to_string(each.output);
    require(each.output >= 0 && each.output < outputs, "controls: the function has no " + name);
    require(!taken[each.output], "controls: " + name + " is given twice");
    require(std::isfinite(each.mean), "controls: the mean of " + name + " must be finite");
    taken[each.output] = true;
    if (shape.has_all_pairs()) continue;
    require(shape.controls < most_controls, "controls: there may be up to 16");
    shape.control[shape.controls++] = static_cast<u8>(each.output);
  }
  require(how.controls.size() < taken.size(), "controls: some output must be left to correct");
  return shape;
}

void check_groups(const plan& run, const task& work) {
  const settings& how = run.how;
  require(how.tally_bins == 0 || work.takes_tally,
          "tally_bins is set, but the function takes no tally after its source");
  require(!work.takes_tally || how.tally_bins - 1 < most_tally_bins,
          "tally_bins must be from 1 to 2^24 for a function that takes a tally");
  require(how.tally_bins * run.groups() <= most_group_bins,
          "tally_bins times replicates must be at most 2^30");
  // Rank 0 keeps the groups and may write them out. Each rank has a runner's words and a result.
  const bool has_ledger = how.team == nullptr || how.team->rank() == 0;
  const u64 copies = !has_ledger ? 0 : how.checkpoint.empty() ? 1 : 2;
  const u64 bytes = how.tally_bins * sizeof(u64) * (copies * run.groups() + 12);
  require(os::has_room_for(bytes), "tally_bins: a tally of " + std::to_string(how.tally_bins) +
                                       " bins needs " + std::to_string(bytes >> 20) +
                                       " MiB, which is more memory than this process may have");
  require(how.quantiles.size() <= most_quantiles, "quantiles: there may be up to 256");
  for (const double level : how.quantiles) {
    require(level > 0 && level < 1,
            "quantiles: each level must be above 0 and below 1, such as 0.99");
  }
  require(how.quantile_output >= 0 && how.quantile_output < run.shape.outputs,
          "quantile_output: the function has no output " + std::to_string(how.quantile_output));
}

void check_without_outputs(const plan& run) {
  const std::string lack = ", but the function returns nothing";
  require(!run.has_target(), "a target is for output 0" + lack);
  require(!run.has_quantiles(), "quantiles are of an output" + lack);
  require(!run.method.adapts, "the adaptive method adapts to output 0" + lack);
}

/// Returns how many outputs the moments need.
int check_keeping(const task& work, const settings& how) {
  if (work.rows == nullptr) return work.outputs;
  require(!work.method.adapts,
          "the adaptive method weighs its samples, so sample cannot keep them");
  const std::pair<const char*, bool> settings_of_estimate[] = {
      {"target_error", how.target_error != 0},
      {"target_relative_error", how.target_relative_error != 0},
      {"controls", !how.controls.empty()},
      {"histogram", how.histogram.has_value()},
      {"tally_bins", how.tally_bins != 0},
      {"quantiles", !how.quantiles.empty()},
      {"checkpoint", !how.checkpoint.empty()},
      {"on_progress", how.on_progress != nullptr},
      {"team", how.team != nullptr}};
  for (const auto& [name, is_set] : settings_of_estimate) {
    require(!is_set, std::string{name} + " is for estimate: sample takes samples and batch_size");
  }
  return 1;
}

}  // namespace

void require(bool condition, const std::string& complaint) {
  if (!condition) throw std::invalid_argument{complaint};
}

plan::plan(const task& work, settings given, adaptive_stage place)
    : how{std::move(given)},
      method{work.method},
      stage{place},
      outputs{work.outputs},
      rows{work.rows},
      shape{shape_of(how, check_keeping(work, how))},
      exponents(shape.outputs),
      is_batch_size_given{how.batch_size != 0},
      label_of_format_2{how.label.empty() ? work.label_of_format_2 : how.label},
      warn{work.warn} {
  if (how.label.empty()) how.label = work.label.substr(0, longest_label);
  if (!is_batch_size_given) how.batch_size = work.usual_batch_size;
  require(
      !work.lacks_its_tables,
      "the function holds a table in host memory, which a GPU cannot read: make it gr::portable");
  require(std::isfinite(how.target_relative_error) && how.target_relative_error >= 0,
          "target_relative_error must be finite, and not negative");
  require(std::isfinite(how.target_error) && how.target_error >= 0,
          "target_error must be finite, and not negative");
  require(how.confidence >= 0.5 && how.confidence <= 0.999999,
          "confidence must be from 0.5 to 0.999999");
  require(how.checkpoint_seconds >= 0, "checkpoint_seconds must not be negative");
  require(how.progress_seconds >= 0, "progress_seconds must not be negative");
  require(how.label.size() <= longest_label, "label must have at most 4096 bytes");
  require(!method.points || method.points->dimensions - 1 < sobol_table::most_dimensions,
          "dimensions must be from 1 to 21201");
  cut = lay_out(*this);
  batches = divide_up(cut.samples, cut.batch_size);
  histogram = bin_rule_of(how.histogram, outputs);
  check_groups(*this, work);
  if (outputs == 0) check_without_outputs(*this);
}

void plan::revise(const revision& better) {
  how.batch_size = better.batch_size;
  cut = lay_out(*this);
  batches = divide_up(cut.samples, cut.batch_size);
  exponents = better.exponents;
  origin = better.origin;
}

double plan::wanted_error(double mean) const {
  return std::max(std::abs(how.target_error), std::abs(how.target_relative_error * mean));
}

std::vector<double> plan::scales() const {
  if (std::all_of(exponents.begin(), exponents.end(), [](i64 each) { return each == 0; }))
    return {};
  std::vector<double> found;
  found.reserve(exponents.size());
  for (const i64 each : exponents) found.push_back(power_of_two<double>(static_cast<int>(each)));
  return found;
}

double plan::in_users_units(double scaled, int output) const {
  return scaled * power_of_two<double>(-static_cast<int>(exponents[output]));
}

int plan::calls_per_sample() const {
  return std::string_view{method.name} == "antithetic" ? 2 : 1;
}

u64 plan::groups() const {
  if (how.tally_bins == 0 && !has_quantiles()) return 0;
  return method.points ? cut.replicates : std::min(usual_groups, batches);
}

u64 plan::opening_words(batch_range range) const {
  const u64 end = method.points && rows == nullptr ? std::min<u64>(range.end, cut.replicates) : 0;
  return (end - std::min(range.first, end)) * opening_halvings * shape.outputs;
}

u64 plan::record_words(batch_range range) const {
  return stage.keeps_records ? range.size() * cut.batch_size * stage.density->view().record_words()
                             : 0;
}

batch_job plan::job_for(batch_range range) const {
  batch_job job{};
  job.cut = cut;
  job.first = range.first;
  job.end = range.end;
  job.shape = shape;
  job.outputs = std::max(outputs, 1);
  job.rows = rows;
  job.histogram = histogram;
  job.quantile_output = how.quantile_output;
  job.quantile_origin = origin.value;
  job.tally_sums.bins = low_word(how.tally_bins);
  job.first_sequence = stage.first_sequence;
  if (stage.density != nullptr) job.density = stage.density->view();
  return job;
}

setting_texts plan::settings_as_text() const {
  std::string controls;
  for (const control& each : how.controls) {
    controls += (controls.empty() ? "" : " ") + std::to_string(each.output) + '=' +
                shortest_text(each.mean);
  }
  const std::string bins =
      histogram.bins == 0
          ? ""
          : shortest_text(histogram.low) + ' ' + shortest_text(histogram.high) + ' ' +
                std::to_string(histogram.bins) + ' ' + std::to_string(histogram.output);
  return {{"label", how.label},
          {"method", method.name},
          {"engine", method.engine},
          {method.is_secret ? "key" : "seed", std::to_string(method.key)},
          {"dimensions",
           std::to_string(method.points ? method.points->dimensions - (method.adapts ? 1 : 0) : 0)},
          {"replicates", std::to_string(cut.replicates)},
          {"outputs", std::to_string(shape.outputs)},
          {"samples", std::to_string(cut.samples)},
          {"target_error", shortest_text(std::abs(how.target_error))},
          {"batch_size", std::to_string(cut.batch_size)},
          {"controls", controls},
          {"histogram", bins},
          {"target_relative_error",
           how.target_relative_error > 0 ? shortest_text(how.target_relative_error) : ""},
          {"tally_bins", how.tally_bins > 0 ? std::to_string(how.tally_bins) : ""},
          {"quantile_output", has_quantiles() ? std::to_string(how.quantile_output) : ""},
          {"adapted grid",
           stage.density == nullptr
               ? ""
               : std::to_string(checksum(writer{}.list(stage.density->spans()).bytes()))}};
}

void plan::write_settings(writer& out) const {
  for (const auto& [name, value] : settings_as_text()) out.text(name).text(value);
}

setting_texts plan::read_settings(reader& in, std::size_t count) const {
  setting_texts found = settings_as_text();
  for (std::size_t i = 0; i < found.size(); ++i) {
    if (i < count && in.text() != found[i].first) throw malformed{};
    found[i].second = i < count ? in.text() : "";
  }
  return found;
}

std::optional<std::string> first_difference(const setting_texts& theirs, const setting_texts& own) {
  const auto [other, ours] = std::mismatch(theirs.begin(), theirs.end(), own.begin());
  if (other == theirs.end()) return std::nullopt;
  std::ostringstream text;
  text << "its " << other->first << " is " << std::quoted(other->second) << ", not "
       << std::quoted(ours->second);
  return text.str();
}

}  // namespace gridrand::monte_carlo::detail

gridrand::monte_carlo::settings::settings(double count) {
  detail::require(count >= 0 && count <= 0x1p53 && count == std::floor(count),
                  "samples must be a whole number, not negative and at most 2^53");
  samples = static_cast<u64>(count);
}
