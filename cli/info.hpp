#pragma once

namespace gridrand::cli {

/// Prints the version and the back ends, and throws if any of them misses a known answer.
void info();

}  // namespace gridrand::cli
