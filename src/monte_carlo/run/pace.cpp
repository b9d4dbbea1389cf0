#include "pace.hpp"

#include <chrono>

namespace gridrand::monte_carlo::detail {
namespace {

constexpr double trial_share = 1.0 / 64;  // of the time, for the way that seems slower

}  // namespace

pace::choice pace::choose(u64 batches) {
  const u64 lanes = width_;
  if (lanes == 1 || work_.insists_on_lanes) return {lanes > 1, batches};
  const std::lock_guard lock{guard_};
  if (lanes_.spent == 0)
    return 2 * batches < lanes ? choice{false, batches} : choice{true, batches};
  if (scalar_.spent < trial_share * lanes_.spent) return {false, 1};
  const double filled = std::min(1.0, static_cast<double>(batches) / static_cast<double>(lanes));
  if (lanes_.cost() <= scalar_.cost() * filled) return {true, batches};
  if (batches >= lanes && lanes_.spent < trial_share * scalar_.spent) {
    return {true, std::min(batches, 4 * lanes)};
  }
  return {false, batches};
}

void pace::run(batch_range range, const doer& do_part) {
  using clock = std::chrono::steady_clock;
  while (range.size() > 0) {
    const choice chosen = choose(range.size());
    const batch_range part{range.first, range.first + chosen.batches};
    const clock::time_point start = clock::now();
    try {
      do_part(part, chosen.is_in_lanes ? work_.run_in_lanes : work_.run);
    } catch (...) {
      if (chosen.is_in_lanes) width_ = 1;
      throw;
    }
    const double taken = std::chrono::duration<double>{clock::now() - start}.count();
    const u64 paid_for = std::max<u64>(part.size(), chosen.is_in_lanes ? work_.lanes : 1);
    const double each = taken / static_cast<double>(paid_for);
    const std::lock_guard lock{guard_};
    timing& own = chosen.is_in_lanes ? lanes_ : scalar_;
    own = {own.spent + taken, each, own.spent == 0 ? each : own.latest};
    range.first = part.end;
  }
}

}  // namespace gridrand::monte_carlo::detail
