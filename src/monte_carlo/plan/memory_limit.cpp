#include "memory_limit.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "../../fill/cpu/cpu_quota.hpp"

namespace gridrand::monte_carlo::detail {

bool has_room_for(u64 bytes) {
  if (bytes < u64{1} << 26) return true;  // not worth the reading of several files
  const u64 installed = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  if (bytes > installed || bytes > gridrand::detail::memory_quota()) return false;
  // Pages that are never touched cost nothing.
  void* const trial =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

}  // namespace gridrand::monte_carlo::detail
