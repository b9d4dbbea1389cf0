#include "../machine.hpp"

#include <sched.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <memory>
#include <thread>

#include "cpu_quota.hpp"

namespace gridrand::os {
namespace {

unsigned cpus_to_run_on() {
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

}  // namespace

unsigned allowed_cpus() {
  static std::atomic<unsigned> quota{0};
  if (quota == 0) quota = cpu_quota();
  return std::min<unsigned>(cpus_to_run_on(), quota);
}

bool has_room_for(u64 bytes) {
  if (bytes < u64{1} << 26) return true;  // not worth the reading of several files
  const u64 installed = sysconf(_SC_PHYS_PAGES) * sysconf(_SC_PAGESIZE);
  if (bytes > installed || bytes > memory_quota()) return false;
  // Pages that are never touched cost nothing.
  void* const trial =
      mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return trial != MAP_FAILED && munmap(trial, bytes) == 0;
}

void prefer_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] u64 bytes) {
#if defined(__linux__)
  constexpr std::size_t page = std::size_t{1} << 21;
  std::size_t left = bytes;
  if (std::align(page, page, memory, left)) madvise(memory, left / page * page, MADV_HUGEPAGE);
#endif
}

u64 process_id() {
  return getpid();
}

}  // namespace gridrand::os
