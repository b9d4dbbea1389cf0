// A sum of squares leaves a double's range long before the values do. So an output that is very
// large or very small is multiplied by a power of two first, which changes none of its digits. A
// run starts with no such scales, and starts again once its moments show that it needs them.
#pragma once

#include <optional>

#include "../sums/subtotal.hpp"

namespace gridrand::monte_carlo::detail {

/// The exponents that the run needs instead of its own, if there are any. Values that are too large
/// show at once. Those that are too small are judged by the first nodes, and by all `at_goal`.
std::optional<std::vector<i64>> better_exponents(const plan& run, const subtotal& done,
                                                 bool at_goal);

}  // namespace gridrand::monte_carlo::detail
