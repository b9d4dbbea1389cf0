// A label cannot see all that a function depends on. So a resumed run takes a few of the
// checkpoint's samples again, and compares.
#pragma once

#include <functional>

#include "checkpoint.hpp"

namespace gridrand::monte_carlo::detail {

/// Runs any range of batches on this rank.
using range_runner = std::function<subtotal(batch_range)>;

/// For a run that has no state yet. It takes a few samples if there is a tally.
tally_witness witness_of(const plan& run, const range_runner& take);

/// Says what the function gives now in place of what the state has, if they differ by more than a
/// compiler or a device would make them.
std::optional<std::string> change_since(const plan& run, const run_state& state,
                                        const range_runner& take);

}  // namespace gridrand::monte_carlo::detail
