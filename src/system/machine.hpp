// What the machine allows this process. The sources are in posix/, for Linux and macOS, and in
// windows/.
#pragma once

#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::os {

/// How many CPUs the process may keep busy: at least 1. It takes no lock, so a forked child may
/// ask.
unsigned allowed_cpus();

/// Whether so many more bytes fit the machine and the limits that are set on the process.
bool has_room_for(u64 bytes);

/// Asks for large pages under memory that nothing has touched yet, where the system has them.
void prefer_large_pages(void* memory, u64 bytes);

/// So many zeros. In small pages, most of the time would go on their first touches.
template <class T>
std::vector<T> long_vector(u64 size) {
  std::vector<T> made;
  made.reserve(size);
  prefer_large_pages(made.data(), size * sizeof(T));
  made.resize(size);
  return made;
}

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
