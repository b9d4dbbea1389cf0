#pragma once

#include <string>

namespace gridrand::os {

/// How many CPUs' time the control groups of this process allow it, rounded up, or ~0U if they set
/// no limit. `root` stands before /proc and /sys.
unsigned cpu_quota(const std::string& root = "");

/// The same for bytes of memory.
unsigned long long memory_quota(const std::string& root = "");

}  // namespace gridrand::os
