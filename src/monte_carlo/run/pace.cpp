#include "pace.hpp"

#include <algorithm>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr int lanes_trials = 3;
// The scalar loop is tried for this share of the lanes' time, and for so many seconds at most.
constexpr double scalar_share = 1.0 / 128;
constexpr double scalar_trial = 0.002;

}  // namespace

pace::choice pace::choose(u64 batches) {
  const u64 lanes = width_;
  if (lanes == 1 || work_.insists_on_lanes) return {lanes > 1, batches};
  const std::lock_guard lock{guard_};
  if (lanes_parts_ == 0 && (2 * batches < lanes || scalar_time_ < wait_)) return {false, batches};
  if (lanes_parts_ < lanes_trials && 2 * batches >= lanes)
    return {true, std::min(batches, 4 * lanes)};
  if (scalar_time_ <= std::min(scalar_share * lanes_time_, scalar_trial)) {
    return {false, std::min(batches, 1 + static_cast<u64>(scalar_batches_))};
  }
  const double filled = std::min(1.0, static_cast<double>(batches) / static_cast<double>(lanes));
  return {lanes_best_ * scalar_batches_ <= scalar_time_ * filled, batches};
}

void pace::run(batch_range range, const doer& do_part) {
  while (range.size() > 0) {
    const choice chosen = choose(range.size());
    double taken = 0;
    try {
      taken = do_part({range.first, range.first + chosen.batches},
                      chosen.is_in_lanes ? work_.run_in_lanes : work_.run);
    } catch (...) {
      if (chosen.is_in_lanes) width_ = 1;
      throw;
    }
    range.first += chosen.batches;

    const std::lock_guard lock{guard_};
    if (chosen.is_in_lanes) {
      const double each = taken / static_cast<double>(std::max<u64>(chosen.batches, work_.lanes));
      lanes_best_ = lanes_parts_ == 0 ? each : std::min(lanes_best_, each);
      lanes_parts_ = std::min(lanes_parts_ + 1, lanes_trials);
      lanes_time_ += taken;
    } else {
      scalar_batches_ += static_cast<double>(chosen.batches);
      scalar_time_ += taken;
    }
  }
}

}  // namespace gridrand::monte_carlo::detail
