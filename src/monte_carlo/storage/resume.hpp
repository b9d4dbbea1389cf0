// What a run makes of the checkpoint that it finds.
#pragma once

#include <variant>

#include "recheck.hpp"

namespace gridrand::monte_carlo::detail {

run_state fresh_state(const plan& run);

/// Copies the file, which is about to be replaced, and tells the user why.
void set_aside(const plan& run, const std::string& reason);

/// The state to go on from, or how the plan must change to fit the file. It throws
/// checkpoint_error for the file of another job.
std::variant<run_state, revision> start_or_resume(const plan& run, const range_runner& take);

}  // namespace gridrand::monte_carlo::detail
