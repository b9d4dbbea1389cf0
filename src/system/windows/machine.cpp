#include "../machine.hpp"

#include <windows.h>

#include <algorithm>
#include <thread>

namespace gridrand::os {

unsigned allowed_cpus() {
  return std::max<unsigned>(1, std::thread::hardware_concurrency());
}

bool has_room_for(u64 bytes) {
  if (bytes == 0) return true;
  MEMORYSTATUSEX memory{};
  memory.dwLength = sizeof memory;
  if (GlobalMemoryStatusEx(&memory) != 0 && bytes > memory.ullTotalPhys) return false;
  // Pages that are never touched cost nothing, but count against a job's limit.
  void* const trial = VirtualAlloc(nullptr, bytes, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
  return trial != nullptr && VirtualFree(trial, 0, MEM_RELEASE) != 0;
}

// Here they need a privilege.
void prefer_large_pages(void* /*memory*/, u64 /*bytes*/) {}

u64 process_id() {
  return GetCurrentProcessId();
}

}  // namespace gridrand::os
