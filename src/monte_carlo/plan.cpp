#include "plan.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <iomanip>
#include <sstream>
#include <stdexcept>

#include <gridrand/fill/slice.hpp>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 most_samples = u64{1} << 53;  // a count is held in a double
constexpr u64 largest_batch = u64{1} << 22;
constexpr u64 most_replicates = 256;
constexpr int most_bins = 8192;  // they fit a block's shared memory
constexpr std::size_t longest_label = 4096;

void require(bool condition, const std::string& complaint) {
  if (!condition) throw std::invalid_argument{complaint};
}

/// The fewest digits that read back exactly.
std::string digits_of(double x) {
  char text[32];
  return {text, std::to_chars(text, text + sizeof text, x).ptr};
}

// Near a sixteenth of the square root of the samples. That leaves a short run enough batches to
// occupy a GPU, and gives a long one batches that repay the start of a generator.
u64 usual_batch_size(const settings& how) {
  const int bits = (64 - __builtin_clzll(how.samples)) / 2 - 4;
  return u64{1} << std::clamp(bits, 0, how.target_error > 0 ? 8 : 14);
}

layout lay_out(const method_description& method, const settings& how) {
  const u64 fewest = 2 + how.controls.size();
  require(how.samples >= fewest && how.samples <= most_samples,
          "samples must be from " + std::to_string(fewest) + " to 2^53");
  require(how.batch_size <= largest_batch, "batch_size must be at most 2^22");
  const u64 size = how.batch_size != 0 ? how.batch_size : usual_batch_size(how);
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

void check_controls(const settings& how, int outputs) {
  std::vector<bool> taken(outputs);
  for (const control& each : how.controls) {
    const std::string name = "output " + std::to_string(each.output);
    require(each.output >= 0 && each.output < outputs, "controls: the function has no " + name);
    require(!taken[each.output], "controls: " + name + " is given twice");
    require(std::isfinite(each.mean), "controls: the mean of " + name + " must be finite");
    taken[each.output] = true;
  }
  require(how.controls.size() < taken.size(), "controls: some output must be left to correct");
}

}  // namespace

plan::plan(const task& work, const settings& given)
    : how{given}, method{work.method}, outputs{work.outputs} {
  require(std::isfinite(how.target_error) && how.target_error >= 0,
          "target_error must be finite, and not negative");
  require(how.confidence >= 0.5 && how.confidence <= 0.999999,
          "confidence must be from 0.5 to 0.999999");
  require(how.checkpoint_seconds >= 0, "checkpoint_seconds must not be negative");
  require(how.progress_seconds >= 0, "progress_seconds must not be negative");
  require(how.label.size() <= longest_label, "label must have at most 4096 bytes");
  require(!method.points || method.points->dimensions - 1 < sobol_table::most_dimensions,
          "dimensions must be from 1 to 21201");
  check_controls(how, outputs);
  cut = lay_out(method, how);
  batches = divide_up(cut.samples, cut.batch_size);
  histogram = bin_rule_of(how.histogram, outputs);
}

std::vector<std::pair<const char*, std::string>> plan::fields() const {
  std::string controls;
  for (const control& each : how.controls) {
    controls +=
        (controls.empty() ? "" : " ") + std::to_string(each.output) + '=' + digits_of(each.mean);
  }
  const std::string bins = histogram.bins == 0
                               ? ""
                               : digits_of(histogram.low) + ' ' + digits_of(histogram.high) + ' ' +
                                     std::to_string(histogram.bins) + ' ' +
                                     std::to_string(histogram.output);
  return {
      {"label", how.label},
      {"method", method.name},
      {"engine", method.engine},
      {method.engine == std::string{chacha20::name} ? "key" : "seed", std::to_string(method.key)},
      {"dimensions", std::to_string(method.points ? method.points->dimensions : 0)},
      {"replicates", std::to_string(cut.replicates)},
      {"outputs", std::to_string(outputs)},
      {"samples", std::to_string(cut.samples)},
      {"target_error", digits_of(std::abs(how.target_error))},
      {"batch_size", std::to_string(cut.batch_size)},
      {"controls", controls},
      {"histogram", bins}};
}

void plan::describe(writer& out) const {
  for (const auto& [name, value] : fields()) out.text(name).text(value);
}

std::optional<std::string> plan::difference(reader& theirs) const {
  for (const auto& [name, value] : fields()) {
    if (theirs.text() != name) throw malformed{};
    const std::string other = theirs.text();
    if (other == value) continue;
    std::ostringstream text;
    text << "its " << name << " is " << std::quoted(other) << ", not " << std::quoted(value);
    return text.str();
  }
  return std::nullopt;
}

}  // namespace gridrand::monte_carlo::detail
