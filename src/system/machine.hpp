// What the machine allows this process. The sources are in posix/, for Linux and macOS, and in
// windows/.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::os {

/// How many CPUs the process may keep busy: at least 1. It takes no lock, so a forked child may
/// ask.
unsigned allowed_cpus();

/// Whether so many more bytes fit the machine and the limits that are set on the process.
bool has_room_for(u64 bytes);

/// Never 0.
u64 process_id();

/// The stack of a std::thread, unless someone has chosen another size.
#if defined(__APPLE__)
inline constexpr u64 usual_stack_bytes = u64{1} << 19;
#elif defined(_WIN32)
inline constexpr u64 usual_stack_bytes = u64{1} << 20;
#else
inline constexpr u64 usual_stack_bytes = u64{1} << 23;
#endif

}  // namespace gridrand::os
