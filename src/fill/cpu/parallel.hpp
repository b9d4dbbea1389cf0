#pragma once

#include <functional>

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

/// Calls task(0) ... task(count - 1) on up to `threads` threads, the caller's among them, and
/// rethrows the first exception. No thread outlives the call, which is what makes fork() safe.
void run_tasks(unsigned threads, u64 count, const std::function<void(u64)>& task);

}  // namespace gridrand::detail
