#include "ledger.hpp"

#include <algorithm>
#include <cmath>

#include <gridrand/fill/slice.hpp>

#include "../fill/cpu/float_mode.hpp"
#include "summary.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// With a target, the error is looked at only at goals that follow from the samples so far. So the
// run stops at the same count on any machine.
u64 first_goal(const plan& run) {
  constexpr u64 fewest_samples = 4096;  // fewer would tell the variance too roughly
  if (run.how.target_error == 0) return run.batches;
  const u64 fewest_batches = divide_up(fewest_samples, run.cut.batch_size);
  u64 goal = run.cut.replicates;
  while (goal < fewest_batches) goal *= 2;
  return std::min(goal, run.batches);
}

u64 goal_after(const plan& run, const tally& done) {
  const u64 end = done.range().end;
  if (end == run.batches) return end;
  const result so_far = summarise(run, done);
  if (so_far.met_target) return end;
  const double excess = so_far[0].std_error / run.how.target_error;
  const double growth =
      run.method.points || !(excess > 1) ? 2 : std::min(16.0, 1.03125 * (excess * excess));
  return std::min(run.batches, static_cast<u64>(std::ceil(growth * static_cast<double>(end))));
}

run_state start_or_resume(const plan& run) {
  run_state fresh{tally{run, 0}, first_goal(run)};
  if (run.how.checkpoint.empty()) return fresh;
  run_state state = load_checkpoint(run).value_or(fresh);
  if (state.done.range().end < state.goal) save_checkpoint(run, state);
  return state;
}

}  // namespace

ledger::ledger(const plan& run)
    : run_{run},
      state_{start_or_resume(run)},
      assigned_{state_.done.range().end},
      saved_{assigned_} {}

std::optional<batch_range> ledger::assign(u64 wanted) {
  if (assigned_ == state_.goal) return std::nullopt;
  const u64 first = assigned_;
  assigned_ += std::min(wanted, state_.goal - first);
  return batch_range{first, assigned_};
}

void ledger::accept(tally piece) {
  const default_float_mode mode;
  if (const auto after = waiting_.extract(piece.range().end)) piece.append(after.mapped());
  const u64 first = piece.range().first;
  const auto later = waiting_.lower_bound(first);
  if (first == state_.done.range().end) {
    run_state next = state_;  // if the goal cannot be had, the state must not pass for finished
    next.done.append(piece);
    if (next.done.range().end == next.goal) next.goal = goal_after(run_, next.done);
    state_ = std::move(next);
  } else if (later != waiting_.begin() && std::prev(later)->second.range().end == first) {
    std::prev(later)->second.append(piece);
  } else {
    waiting_.emplace(first, std::move(piece));
  }
}

void ledger::keep_up() {
  const auto since = [now = clock::now()](clock::time_point then) {
    return std::chrono::duration<double>{now - then}.count();
  };
  const settings& how = run_.how;
  if (finished() || since(last_save_) >= how.checkpoint_seconds) save();
  if (how.on_progress && (finished() || since(last_report_) >= how.progress_seconds)) {
    last_report_ = clock::now();
    how.on_progress({run_.cut.samples_before(done().range().end),
                     run_.cut.samples_before(state_.goal), since(start_), summarise(run_, done())});
  }
}

void ledger::save() {
  if (run_.how.checkpoint.empty() || saved_ == done().range().end) return;
  save_checkpoint(run_, state_);
  saved_ = done().range().end;
  last_save_ = clock::now();
}

void ledger::salvage() noexcept {
  try {
    save();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // The last checkpoint still stands, and the first failure is the one to tell.
  }
}

}  // namespace gridrand::monte_carlo::detail
