#include "ledger.hpp"

#include <algorithm>
#include <utility>

#include "../../fill/cpu/float_mode.hpp"
#include "../statistics/quantiles.hpp"
#include "../statistics/summary.hpp"
#include "goals.hpp"
#include "scales.hpp"

namespace gridrand::monte_carlo::detail {

ledger::ledger(const plan& run, const range_runner& take, clock::time_point start)
    : run_{run}, state_{fresh_state(run)}, start_{start} {
  const default_float_mode mode;
  auto found = start_or_resume(run, take);
  if (auto* const revised = std::get_if<revision>(&found)) {
    revised_ = std::move(*revised);
    return;
  }
  state_ = std::get<run_state>(std::move(found));
  assigned_ = done().range().end;
  is_resumed_ = assigned_ > 0;
  if (is_resumed_) look(false);
  if (finished()) saved_ = assigned_;
  save();
}

// A checkpoint never has a short batch, since an extended run could not take it out again.
u64 ledger::boundary_after(u64 batch) const {
  const u64 end = state_.groups.stretch_at(batch).end;
  return batch < savable_end() ? std::min(end, savable_end()) : end;
}

u64 ledger::savable_end() const {
  return run_.how.checkpoint.empty() ? 0 : run_.cut.samples / run_.cut.batch_size;
}

std::optional<batch_range> ledger::assign(u64 wanted) {
  if (revised_ || assigned_ == state_.goal) return std::nullopt;
  const u64 first = assigned_;
  assigned_ += std::min(wanted, std::min(state_.goal, boundary_after(first)) - first);
  return batch_range{first, assigned_};
}

void ledger::accept(subtotal piece) {
  const default_float_mode mode;
  if (revised_) return;
  const u64 first = piece.range().first;
  const auto placed = waiting_.emplace(first, std::move(piece)).first;
  join_with_next(placed);
  if (placed != waiting_.begin()) join_with_next(std::prev(placed));
  while (!revised_ && waiting_.count(done().range().end) > 0) {
    if (done().range().end == savable_end()) save();
    take(std::move(waiting_.extract(done().range().end).mapped()));
  }
}

void ledger::join_with_next(pieces::iterator piece) {
  const batch_range range = piece->second.range();
  if (range.end == boundary_after(range.first)) return;
  if (const auto next = waiting_.extract(range.end)) piece->second.append(std::move(next.mapped()));
}

void ledger::take(subtotal&& piece) {
  const bool ends_a_stretch =
      piece.range().end == state_.groups.stretch_at(piece.range().first).end;
  state_.done.append(std::move(piece));
  look(ends_a_stretch);
}

void ledger::look(bool ends_a_stretch) {
  const u64 end = done().range().end;
  const bool is_at_goal = end == state_.goal;
  if (auto exponents = better_exponents(run_, done(), is_at_goal)) {
    return start_again({run_.cut.batch_size, std::move(*exponents), run_.origin});
  }
  if (!ends_a_stretch && !is_at_goal) return;
  const u64 early = run_.batches / 16;  // to start again then costs little
  const bool is_early = state_.groups.end() < early && early <= end;
  state_.groups.close(end, std::exchange(state_.done.open, {}));
  if (const auto origin =
          is_early || is_at_goal ? better_origin(run_, state_.groups) : std::nullopt) {
    return start_again({run_.cut.batch_size, run_.exponents, *origin});
  }
  if (is_at_goal) state_.goal = next_goal(run_, done());
}

void ledger::start_again(revision better) {
  revised_ = std::move(better);
  if (run_.how.checkpoint.empty()) return;
  if (is_resumed_) set_aside(run_, "has sums that do not suit the values met since");
  plan next = run_;
  next.revise(*revised_);
  checkpoint::save(next, fresh_state(next));
}

run_outcome ledger::outcome() const {
  if (revised_) return {{}, {}, revised_};
  return {summarise(run_, done(), state_.groups), records_of(run_, done()), std::nullopt};
}

void ledger::keep_up() {
  if (revised_) return;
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
  const u64 end = done().range().end;
  if (run_.how.checkpoint.empty() || revised_ || saved_ == end || end > savable_end()) return;
  checkpoint::save(run_, state_);
  saved_ = end;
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
