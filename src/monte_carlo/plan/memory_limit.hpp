#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::monte_carlo::detail {

/// Whether so many more bytes fit the machine, the process's limits and its control groups'.
bool has_room_for(u64 bytes);

}  // namespace gridrand::monte_carlo::detail
