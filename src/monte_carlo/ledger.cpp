#include "ledger.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <gridrand/fill/slice.hpp>

#include "../fill/cpu/float_mode.hpp"
#include "summary.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

// With a target, the error is looked at only at goals that follow from the samples so far. So the
// run stops at the same count on any machine.
u64 first_goal(const plan& run) {
  constexpr u64 fewest_samples = 4096;  // fewer would tell the variance too roughly
  if (!run.has_target()) return run.batches;
  const u64 fewest_batches = std::max(divide_up(fewest_samples, run.cut.batch_size), run.groups());
  u64 goal = run.cut.replicates;
  while (goal < fewest_batches) goal *= 2;
  return std::min(goal, run.batches);
}

run_state fresh_state(const plan& run) {
  return {subtotal{run, 0}, group_sums{run}, first_goal(run)};
}

/// For a run that has reached its goal.
void move_goal(const plan& run, run_state& state) {
  const default_float_mode mode;
  const u64 end = state.done.range().end;
  if (end == run.batches) return;
  const result so_far = summarise(run, state.done);
  if (so_far.met_target) return;
  const double excess = so_far[0].std_error / wanted_error(run.how, so_far[0].mean);
  // Format 1 kept too few nodes to condemn an error by. Starting afresh ends where a new run would.
  if (excess <= 1 && state.done.has_coarse_nodes()) {
    state = fresh_state(run);
    return;
  }
  const double growth =
      run.method.points || !(excess > 1) ? 2 : std::min(16.0, 1.03125 * (excess * excess));
  state.goal =
      std::min(run.batches, static_cast<u64>(std::ceil(growth * static_cast<double>(end))));
}

run_state start_or_resume(const plan& run) {
  run_state state = fresh_state(run);
  if (run.how.checkpoint.empty()) return state;
  if (auto stored = load_checkpoint(run)) state = std::move(*stored);
  if (state.done.range().end == state.goal) move_goal(run, state);
  if (state.done.range().end < state.goal) save_checkpoint(run, state);
  return state;
}

}  // namespace

ledger::ledger(const plan& run, clock::time_point start)
    : run_{run},
      state_{start_or_resume(run)},
      assigned_{state_.done.range().end},
      saved_{assigned_},
      start_{start} {}

std::optional<batch_range> ledger::assign(u64 wanted) {
  if (assigned_ == state_.goal) return std::nullopt;
  const u64 first = assigned_;
  assigned_ += std::min(wanted, std::min(state_.goal, run_.stretch_at(first).end) - first);
  return batch_range{first, assigned_};
}

void ledger::accept(subtotal piece) {
  const default_float_mode mode;
  const u64 first = piece.range().first;
  const auto placed = waiting_.emplace(first, std::move(piece)).first;
  join_with_next(placed);
  if (placed != waiting_.begin()) join_with_next(std::prev(placed));
  while (auto next = waiting_.extract(done().range().end)) take(std::move(next.mapped()));
}

void ledger::join_with_next(pieces::iterator piece) {
  const batch_range range = piece->second.range();
  if (range.end == run_.stretch_at(range.first).end) return;
  if (const auto next = waiting_.extract(range.end)) piece->second.append(std::move(next.mapped()));
}

void ledger::take(subtotal&& piece) {
  const batch_range range = piece.range();
  state_.done.append(std::move(piece));
  if (range.end == state_.goal || range.end == run_.stretch_at(range.first).end) {
    state_.groups.close(range.end, std::exchange(state_.done.open, {}));
  }
  if (range.end == state_.goal) {
    move_goal(run_, state_);
    assigned_ = done().range().end;
  }
}

run_outcome ledger::outcome() const {
  return {summarise(run_, done(), state_.groups), done().records};
}

void ledger::keep_up() {
  const auto since = [now = clock::now()](clock::time_point then) {
    return std::chrono::duration<double>{now - then}.count();
  };
  const settings& how = run_.how;
  if (finished() || since(last_save_) >= how.checkpoint_seconds) save();
  if (how.on_progress && (finished() || since(last_report_) >= how.progress_seconds)) {
    last_report_ = clock::now();
    how.on_progress(
        {run_.cut.samples_before(done().range().end), run_.cut.samples_before(state_.goal),
         since(start_),
         finished() ? summarise(run_, done(), state_.groups) : summarise(run_, done())});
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
