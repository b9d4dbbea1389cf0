#include "worker.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace gridrand::monte_carlo {
namespace {

std::string in_sample(const sample_address& where) {
  return std::string{" in the "} + (where.mirrored ? "mirrored " : "") + "sample at sequence " +
         std::to_string(where.sequence) + ", position " + std::to_string(where.position);
}

std::string tally_complaint(i64 bin, double weight) {
  const std::string name = "bin " + std::to_string(bin);
  if (std::isfinite(weight)) return "the tally has no " + name + ", which is asked for";
  return "the weight for " + name + " is " + (std::isnan(weight) ? "NaN" : "infinite");
}

}  // namespace

non_finite_sample::non_finite_sample(const sample_address& address, int which_output,
                                     double returned)
    : std::runtime_error{"output " + std::to_string(which_output) + " is " +
                         (std::isnan(returned) ? "NaN" : "infinite") + in_sample(address)},
      where{address},
      output{which_output},
      value{returned} {}

non_finite_sample::non_finite_sample(const sample_address& address, const std::string& cause)
    : std::runtime_error{cause}, where{address}, output{0}, value{NAN} {}

parameter_error::parameter_error(const sample_address& address, const std::string& complaint)
    : non_finite_sample{address,
                        "a draw has a wrong parameter" + in_sample(address) + ": " + complaint},
      cause{complaint} {}

tally_error::tally_error(const sample_address& address, i64 which_bin, double given)
    : std::runtime_error{tally_complaint(which_bin, given) + in_sample(address)},
      where{address},
      bin{which_bin},
      weight{given} {}

namespace detail {

// Each range costs a pass over the counters, so many of them call for longer ranges.
worker::worker(const plan& run, const runner_maker& make)
    : runner_{make(run)},
      seconds_{std::max(
          std::clamp(run.how.checkpoint_seconds, 0.001, 0.1),
          3e-7 * static_cast<double>(run.how.tally_bins) + (run.has_quantiles() ? 0.05 : 0))},
      wanted_{runner_->wave()} {}

subtotal worker::run(batch_range range) {
  using clock = std::chrono::steady_clock;
  const clock::time_point start = clock::now();
  subtotal made = run_whole(range);
  const double taken = std::chrono::duration<double>{clock::now() - start}.count();
  if (made.is_spoiled()) throw_first_fault(made);

  // A range that the goal cut short tells little, unless it was slow all the same.
  if (range.size() == wanted_ || taken > seconds_) {
    const double growth = seconds_ / std::max(taken, seconds_ / 16);
    const auto fitting = static_cast<u64>(growth * static_cast<double>(range.size()));
    const u64 wave = runner_->wave();
    wanted_ = std::clamp(fitting, wave, runner_->capacity()) / wave * wave;
  }
  return made;
}

subtotal worker::run_any(batch_range range) {
  const auto next_from = [&](u64 first) {
    return run({first, std::min(range.end, first + runner_->capacity())});
  };
  subtotal made = next_from(range.first);
  while (made.range().end < range.end) made.append(next_from(made.range().end));
  return made;
}

subtotal worker::run_whole(batch_range range) {
  for (;;) {
    if (std::optional<subtotal> made = runner_->run(range)) return std::move(*made);
  }
}

// Halving costs no more than the range did, and spares every good sample a test.
void worker::throw_first_fault(const subtotal& made) {
  batch_range spoiled = made.range();
  while (spoiled.size() > 1) {
    const u64 middle = spoiled.first + spoiled.size() / 2;
    (run_whole({spoiled.first, middle}).is_spoiled() ? spoiled.end : spoiled.first) = middle;
  }
  const fault first = runner_->inspect(spoiled.first);
  if (first.found == fault::tally) throw tally_error{first.where, first.index, first.value};
  if (first.found == fault::parameter) throw parameter_error{first.where, first.complaint.items};
  if (first.found == fault::output) {
    throw non_finite_sample{first.where, static_cast<int>(first.index), first.value};
  }
  // Sums that overflow do so each time.
  if (!run_whole(made.range()).has_moments_of(made)) {
    throw std::runtime_error{
        "a sample was NaN or infinite, but not when it was taken again: the function must depend "
        "only on its draws"};
  }
}

}  // namespace detail
}  // namespace gridrand::monte_carlo
