#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo::detail {

/// The t for which Student's law puts `confidence` between -t and t, to eight digits. It uses no
/// function of the C library, whose bits differ between machines.
double student_t_bound(double confidence, u64 degrees);

}  // namespace gridrand::monte_carlo::detail
