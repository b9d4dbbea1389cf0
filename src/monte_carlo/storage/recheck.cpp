#include "recheck.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "../statistics/regression.hpp"
#include "shortest_text.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 usual_samples = 4096;
constexpr u64 most_samples_for_an_event = 1 << 24;
constexpr std::size_t most_witnessed_bins = 256;
// A function that is not strict rounds otherwise on another device, and a sample may then take
// another branch. So there, only what a good part of the nodes show is a change.
constexpr u64 fewest_nodes_across_devices = 8;

u64 batches_to_check(const plan& run, u64 batches) {
  return std::min(batches,
                  std::max<u64>(std::min(usual_samples / run.cut.batch_size, batches / 16), 1));
}

std::string figure(double x) {
  return std::isfinite(x) ? shortest_text(x) : "infinite";
}

/// The first nodes, and for each output the node whose samples stray most from the first one's
/// mean: the shortest with a rare event, if there are any.
std::set<std::size_t> nodes_to_check(const plan& run, const subtotal& done, u64 end) {
  const std::vector<batch_range>& nodes = done.nodes();
  std::set<std::size_t> chosen{0};
  while (chosen.size() < nodes.size() && nodes[chosen.size()].end <= end)
    chosen.insert(chosen.size());
  const moments_view first{run.shape, done.moments(0)};
  for (int output = 0; output < run.shape.outputs; ++output) {
    std::pair<double, std::size_t> widest{0, 0};
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      const moments_view node{run.shape, done.moments(i)};
      const double gap = node.mean(output) - first.mean(output);
      const double square = node.product(output, output) / node.count() + gap * gap;
      if (square > widest.first && node.count() <= most_samples_for_an_event) widest = {square, i};
    }
    chosen.insert(widest.second);
  }
  return chosen;
}

/// A share of the values' size, or of their spread if a large offset would hide that.
double leeway_for(double size, double deviation, double of_size, double of_deviation) {
  return deviation > 0 ? std::clamp(of_deviation * deviation, 1e-13 * size, of_size * size)
                       : of_size * size;
}

/// By more than float arithmetic's rounding would make one node do.
bool differ(double stored, double now, double size, double deviation) {
  return !(std::abs(stored - now) <= leeway_for(size, deviation, 1e-5, 1e-2));
}

class comparison {
 public:
  explicit comparison(const plan& run) : run_{run}, counts_(run.shape.outputs) {}

  void add(moments_view stored, moments_view now) {
    for (int i = 0; i < run_.shape.outputs; ++i) {
      const auto deviation_of = [&](moments_view node) {
        return lane::sqrt(std::abs(node.product(i, i)) / node.count());
      };
      const double deviation = deviation_of(stored);
      const double size = std::abs(stored.mean(i)) + deviation;
      const bool moved = differ(stored.mean(i), now.mean(i), size, deviation);
      const bool changed = moved || differ(deviation, deviation_of(now), size, deviation);
      count& own = counts_[i];
      own.telling += changed || size > 0 ? 1 : 0;
      own.samples += stored.count();
      own.shift += stored.count() * (now.mean(i) - stored.mean(i));
      own.leeway += stored.count() * leeway_for(size, deviation, 3e-7, 1e-4);
      if (!changed || own.changed++ > 0) continue;
      const auto text = [&](moments_view node) {
        return figure(run_.in_users_units(moved ? node.mean(i) : deviation_of(node), i));
      };
      own.example = std::string{moved ? "a mean of " : "a spread of "} + text(now) +
                    " for output " + std::to_string(i) + ", where it has " + text(stored);
    }
  }

  [[nodiscard]] std::optional<std::string> change(bool is_across_devices) const {
    for (int i = 0; i < run_.shape.outputs; ++i) {
      const count& each = counts_[i];
      if (each.changed > (is_across_devices ? each.telling / 4 : 0)) return each.example;
      // Roundings cancel over many samples, and a change does not.
      if (!is_across_devices && std::abs(each.shift) > each.leeway) {
        return "a mean for output " + std::to_string(i) + " that differs by " +
               figure(run_.in_users_units(each.shift / each.samples, i));
      }
    }
    return std::nullopt;
  }

 private:
  struct count {
    u64 telling = 0;
    u64 changed = 0;
    std::string example;
    double samples = 0;
    double shift = 0;  // of their sum
    double leeway = 0;
  };

  const plan& run_;
  std::vector<count> counts_;
};

std::vector<double> bin_means(const plan& run, u64 batches, const range_runner& take) {
  std::vector<double> means(run.how.tally_bins);
  const u64 samples = batches * run.cut.batch_size;
  take({0, batches}).open.tally.add_to(means, -exponent_for(samples));
  for (double& each : means)
    each /= std::ldexp(static_cast<double>(samples), -exponent_for(samples));
  return means;
}

std::optional<std::string> change_in_tally(const plan& run, const tally_witness& witness,
                                           const range_runner& take, bool is_across_devices) {
  if (witness.batches == 0) return std::nullopt;
  const std::vector<double> means = bin_means(run, witness.batches, take);
  std::size_t allowed = is_across_devices ? witness.bins.size() / 4 : 0;
  for (const auto [bin, mean] : witness.bins) {
    const double limit = (is_across_devices ? 1e-2 : 1e-5) * std::abs(mean);
    if (mean == means[bin] || std::abs(mean - means[bin]) <= limit || allowed-- > 0) continue;
    return "a mean of " + figure(means[bin]) + " for bin " + std::to_string(bin) +
           ", where it has " + figure(mean);
  }
  return std::nullopt;
}

}  // namespace

tally_witness witness_of(const plan& run, const range_runner& take) {
  // The last batch may be short, and longer once the run is extended.
  const u64 whole_batches = run.cut.samples / run.cut.batch_size;
  if (run.how.tally_bins == 0 || whole_batches == 0) return {};
  tally_witness found{batches_to_check(run, whole_batches), {}};
  const std::vector<double> means = bin_means(run, found.batches, take);
  // Of a large tally, only bins that were hit tell anything.
  const auto tells = [&](double mean) { return mean != 0 || means.size() <= most_witnessed_bins; };
  const u64 stride =
      1 + std::count_if(means.begin(), means.end(), tells) / (most_witnessed_bins + 1);
  for (u64 bin = 0, seen = 0; bin < means.size(); ++bin) {
    if (tells(means[bin]) && seen++ % stride == 0) found.bins.push_back({bin, means[bin]});
  }
  return found;
}

std::optional<std::string> change_since(const plan& run, const run_state& state,
                                        const range_runner& take) {
  const subtotal& done = state.done;
  if (done.nodes().empty()) return std::nullopt;
  const bool is_across_devices = done.devices != run.device;
  const u64 end = std::max(batches_to_check(run, done.range().end),
                           is_across_devices ? fewest_nodes_across_devices : 0);
  const std::set<std::size_t> chosen = nodes_to_check(run, done, end);
  const subtotal first = take({0, std::min(end, done.range().end)});
  comparison seen{run};
  for (const std::size_t node : chosen) {
    const batch_range range = done.nodes()[node];
    const subtotal again = range.end <= first.range().end ? first.part(range) : take(range);
    seen.add({run.shape, done.moments(node)}, {run.shape, again.merged().data()});
  }
  if (auto change = seen.change(is_across_devices)) return change;
  return change_in_tally(run, state.witness, take, is_across_devices);
}

}  // namespace gridrand::monte_carlo::detail
