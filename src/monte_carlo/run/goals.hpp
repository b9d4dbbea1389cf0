// With a target, the error is looked at only at goals that follow from the samples so far. So the
// run stops at the same count on any machine. Without one, the only goal is the last batch.
#pragma once

#include "../sums/subtotal.hpp"

namespace gridrand::monte_carlo::detail {

u64 first_goal(const plan& run);

/// For a run that has done these batches. If it may end there, that is the goal.
u64 next_goal(const plan& run, const subtotal& done);

}  // namespace gridrand::monte_carlo::detail
