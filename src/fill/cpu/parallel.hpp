#pragma once

#include <functional>

#include <gridrand/fill/places.hpp>

namespace gridrand::detail {

/// As many threads as `place` allows, but no more than `useful`, and at least one.
unsigned threads_for(on_cpu place, u64 useful);

/// Calls task(0) ... task(count - 1) on up to `threads` threads, the caller's among them, and
/// rethrows the first exception. No thread outlives the call, which is what makes fork() safe.
void run_tasks(unsigned threads, u64 count, const std::function<void(u64)>& task);

}  // namespace gridrand::detail
