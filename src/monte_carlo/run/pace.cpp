#include "pace.hpp"

#include <algorithm>
#include <chrono>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr double trial_share = 1.0 / 64;  // of the time, for the way that seems slower

}  // namespace

pace::choice pace::choose(u64 batches) {
  if (work_.insists_on_lanes) return {true, batches};
  const std::lock_guard lock{guard_};
  const double filled = std::min(1.0, static_cast<double>(batches) / work_.lanes);
  if (lanes_.spent == 0)
    return filled >= 0.5 ? choice{true, std::min(batches, width())} : choice{false, batches};
  if (scalar_.spent < trial_share * lanes_.spent) return {false, 1};
  if (lanes_.cost() <= scalar_.cost() * filled) return {true, batches};
  if (filled == 1 && lanes_.spent < trial_share * scalar_.spent) {
    return {true, std::min(batches, 4 * width())};
  }
  return {false, batches};
}

void pace::run(batch_range range, const doer& do_part) {
  if (!work_.run_in_lanes) return do_part(range, work_.run);
  using clock = std::chrono::steady_clock;
  while (range.size() > 0) {
    const choice chosen = choose(range.size());
    const batch_range part{range.first, range.first + chosen.batches};
    const clock::time_point start = clock::now();
    try {
      do_part(part, chosen.is_in_lanes ? work_.run_in_lanes : work_.run);
    } catch (...) {
      // Only the scalar loop meets the run's first bad sample first.
      if (chosen.is_in_lanes) do_part(part, work_.run);
      throw;
    }
    const double taken = std::chrono::duration<double>{clock::now() - start}.count();
    const std::lock_guard lock{guard_};
    timing& own = chosen.is_in_lanes ? lanes_ : scalar_;
    const double each =
        taken / static_cast<double>(std::max(part.size(), chosen.is_in_lanes ? width() : 1));
    own = {own.spent + taken, each, own.spent == 0 ? each : own.latest};
    range.first = part.end;
  }
}

}  // namespace gridrand::monte_carlo::detail
