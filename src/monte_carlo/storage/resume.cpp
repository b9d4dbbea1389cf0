#include "resume.hpp"

#include <algorithm>
#include <cstdio>
#include <utility>

#include "../run/goals.hpp"
#include "../run/scales.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr std::array<std::string_view, 3> settings_of_the_end{"samples", "target_error",
                                                              "target_relative_error"};

bool sets_the_end(std::string_view name) {
  return std::count(settings_of_the_end.begin(), settings_of_the_end.end(), name) > 0;
}

/// Refuses the file unless its samples are this run's.
void require_same_job(const plan& run, const checkpoint& file) {
  setting_texts own = run.settings_as_text();
  const bool may_adapt_otherwise =
      run.method.adapts && (file.format() < 3 || run.cut.samples > file.number("samples"));
  for (auto& [name, value] : own) {
    const bool is_adapted = name == "replicates" || name == "adapted grid";
    if (name == "label" && file.format() < 3) value = run.label_of_format_2;
    if (sets_the_end(name) || name == "batch_size" || (is_adapted && may_adapt_otherwise)) {
      value = file.setting(name);
    }
  }
  if (const auto difference = first_difference(file.settings(), own)) {
    file.refuse("is from another job: " + *difference);
  }
}

/// Null if the file's sums will serve.
const char* why_useless(const plan& run, const checkpoint& file) {
  if (file.format() < 3 && run.method.adapts) return "is from the adaptive method of version 0.2";
  if (file.format() < 3 && run.groups() > 0) {
    return "has the tally or the quantiles of version 0.2, which were rounded too coarsely";
  }
  if (!run.method.adapts) return nullptr;
  const bool is_alike = file.number("replicates") == run.cut.replicates &&
                        file.setting("adapted grid") == run.settings_as_text().back().second;
  return is_alike ? nullptr : "is of a shorter run, which adapted otherwise";
}

run_state start_again(const plan& run, const std::string& reason) {
  set_aside(run, reason);
  return fresh_state(run);
}

u64 batch_size_to_use(const plan& run, const checkpoint& file) {
  const u64 stored = file.number("batch_size");
  // Few Sobol points make a batch shorter than was asked for.
  const bool was_cut_short = run.method.points && stored < run.cut.batch_size &&
                             stored * run.cut.replicates == file.number("samples");
  if (stored != run.cut.batch_size && run.is_batch_size_given && !was_cut_short) {
    file.refuse("is from another job: its batch_size is \"" + std::to_string(stored) +
                "\", not \"" + std::to_string(run.cut.batch_size) + '"');
  }
  if (stored > largest_batch || (run.method.points && stored != floor_power_of_two(stored))) {
    file.refuse("is damaged");
  }
  if (run.method.points && stored * run.cut.replicates > run.cut.samples) {
    file.refuse("has more samples than this run is to take");
  }
  return stored;
}

/// The goal that an unbroken run would have at the end of `done`. If that run would have stopped
/// earlier, this one looks at all that it has.
u64 goal_after(const plan& run, const subtotal& done, const range_runner& take) {
  const u64 end = done.range().end;
  for (u64 goal = first_goal(run);;) {
    if (goal >= end) return goal;
    subtotal start = done.part({0, goal});
    if (start.range().end < goal) start.append(take({start.range().end, goal}));
    const u64 next = next_goal(run, start);
    if (next == goal) break;
    goal = next;
  }
  const u64 whole_rounds = run.cut.turn_length(end) * run.cut.replicates;
  return run.method.points && whole_rounds < end ? 2 * whole_rounds : end;
}

bool has_the_same_end(const plan& run, const checkpoint& file) {
  const setting_texts own = run.settings_as_text();
  return std::all_of(own.begin(), own.end(), [&](const auto& each) {
    return !sets_the_end(each.first) || file.setting(each.first) == each.second;
  });
}

run_state resume(const plan& run, const checkpoint& file, const range_runner& take) {
  const u64 stored_samples = file.number("samples");
  const u64 end = file.batches_done();
  const u64 samples = std::min(
      stored_samples, std::min(end, most_samples / run.cut.batch_size + 1) * run.cut.batch_size);
  if (samples > run.cut.samples) {
    file.refuse("has " + std::to_string(samples) +
                " samples, which is more than this run is to take");
  }
  if (samples < run.cut.samples_before(end)) {
    return start_again(run, "ends with a short batch of an earlier version");
  }

  run_state state = file.state();
  if (const auto change = change_since(run, state, take)) {
    file.refuse("is from another function: some of its samples now give " + *change);
  }
  if (file.format() < 3 && better_exponents(run, state.done, end == state.goal)) {
    return start_again(run, "has sums of an earlier version, in which such values lose digits");
  }
  if (has_the_same_end(run, file)) {
    if (state.goal > run.batches || (state.goal < run.batches && !run.has_target())) {
      file.refuse("is damaged");
    }
  } else {
    state.goal = goal_after(run, state.done, take);
    if (!run.method.points) state.groups.close(end, std::exchange(state.done.open, {}));
    state.groups.share_out_the_rest();
  }
  // Format 1 kept too few nodes to judge an error by. Starting again ends where a new run would.
  if (run.has_target() && state.done.has_coarse_nodes() && state.goal == end &&
      next_goal(run, state.done) > end) {
    return start_again(run, "is of version 0.1, and holds too little to judge its error by");
  }
  return state;
}

}  // namespace

void set_aside(const plan& run, const std::string& reason) {
  const std::string text = "the checkpoint \"" + run.how.checkpoint + "\" " + reason +
                           ", so the run starts again; the file is kept as \"" +
                           checkpoint::keep_copy(run) + '"';
  run.warn ? run.warn(text) : void(std::fprintf(stderr, "gridrand: %s\n", text.c_str()));
}

run_state fresh_state(const plan& run) {
  return {subtotal{run, 0}, group_sums{run}, first_goal(run)};
}

std::variant<run_state, revision> start_or_resume(const plan& run, const range_runner& take) {
  if (run.how.checkpoint.empty()) return fresh_state(run);
  std::optional<checkpoint> file = checkpoint::load(run);
  if (file && file->batches_done() == 0)
    file.reset();  // it has nothing to keep, or to bind a run to
  if (file) require_same_job(run, *file);
  const char* const reason = file ? why_useless(run, *file) : nullptr;
  if (file && reason == nullptr) {
    revision fitting{batch_size_to_use(run, *file), file->exponents(), file->origin()};
    if (fitting.batch_size != run.cut.batch_size || fitting.exponents != run.exponents ||
        fitting.origin.moves != run.origin.moves)
      return fitting;
  }
  run_state state = !file               ? fresh_state(run)
                    : reason != nullptr ? start_again(run, reason)
                                        : resume(run, *file, take);
  if (state.done.nodes().empty()) state.witness = witness_of(run, take);
  return state;
}

}  // namespace gridrand::monte_carlo::detail
