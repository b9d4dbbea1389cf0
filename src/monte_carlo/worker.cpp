#include "worker.hpp"

#include <algorithm>
#include <chrono>
#include <cmath>

#include "summary.hpp"

namespace gridrand::monte_carlo {

non_finite_sample::non_finite_sample(const sample_address& address, int which_output,
                                     double returned)
    : std::runtime_error{"output " + std::to_string(which_output) + " is " +
                         (std::isnan(returned) ? "NaN" : "infinite") + " in the " +
                         (address.mirrored ? "mirrored " : "") + "sample at sequence " +
                         std::to_string(address.sequence) + ", position " +
                         std::to_string(address.position)},
      where{address},
      output{which_output},
      value{returned} {}

namespace detail {

worker::worker(const plan& run, const back_end_maker& make)
    : back_end_{make(run)},
      seconds_{std::clamp(run.how.checkpoint_seconds, 0.001, 0.1)},
      wanted_{back_end_->wave()} {}

tally worker::run(batch_range range) {
  using clock = std::chrono::steady_clock;
  const clock::time_point start = clock::now();
  tally made = back_end_->run(range);
  const double taken = std::chrono::duration<double>{clock::now() - start}.count();
  if (const auto spoiled = made.first_spoiled()) report(*spoiled);

  // A range that the goal cut short tells little, unless it was slow all the same.
  if (range.size() == wanted_ || taken > seconds_) {
    const double growth = seconds_ / std::max(taken, seconds_ / 16);
    const auto fitting = static_cast<u64>(growth * static_cast<double>(range.size()));
    const u64 wave = back_end_->wave();
    wanted_ = std::clamp(fitting, wave, back_end_->capacity()) / wave * wave;
  }
  return made;
}

// Halving costs no more than the range did, and spares every good sample a test.
void worker::report(batch_range spoiled) {
  while (spoiled.size() > 1) {
    const u64 middle = spoiled.first + spoiled.size() / 2;
    spoiled = back_end_->run({spoiled.first, middle})
                  .first_spoiled()
                  .value_or(batch_range{middle, spoiled.end});
  }
  const fault first = back_end_->inspect(spoiled.first);
  if (!first.found) throw_overflow();
  throw non_finite_sample{first.where, first.output, first.value};
}

}  // namespace detail
}  // namespace gridrand::monte_carlo
