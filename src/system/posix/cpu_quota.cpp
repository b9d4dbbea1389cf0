#include "cpu_quota.hpp"

#include <algorithm>
#include <fstream>

namespace gridrand::os {
namespace {

// No limit is written as "max" in version 2 of control groups, and as -1 in version 1.
unsigned quota_of_group(const std::string& folder, bool is_version_2) {
  long long allowed = 0;
  long long period = 0;
  if (is_version_2) {
    std::ifstream{folder + "/cpu.max"} >> allowed >> period;
  } else {
    std::ifstream{folder + "/cpu.cfs_quota_us"} >> allowed;
    std::ifstream{folder + "/cpu.cfs_period_us"} >> period;
  }
  if (allowed <= 0 || period <= 0) return ~0U;
  return static_cast<unsigned>(std::min<long long>((allowed - 1) / period + 1, ~0U));
}

unsigned long long memory_of_group(const std::string& folder, bool is_version_2) {
  unsigned long long bytes = 0;
  std::ifstream{folder + (is_version_2 ? "/memory.max" : "/memory.limit_in_bytes")} >> bytes;
  return bytes > 0 ? bytes : ~0ULL;
}

template <class Limit>
Limit least_limit(const std::string& root, const std::string& controller,
                  Limit (*limit_of_group)(const std::string&, bool)) {
  Limit least = ~Limit{0};
  std::ifstream groups{root + "/proc/self/cgroup"};
  std::string number;
  std::string controllers;
  std::string path;
  while (std::getline(groups, number, ':') && std::getline(groups, controllers, ':') &&
         std::getline(groups, path)) {
    const bool is_version_2 = controllers.empty();
    const bool is_named =
        (',' + controllers + ',').find(',' + controller + ',') != std::string::npos;
    if (!is_version_2 && !is_named) continue;
    const std::string mount = root + "/sys/fs/cgroup" + (is_version_2 ? "" : '/' + controller);
    // The groups above limit it too, and a container may see its own as the top one.
    for (path += '/'; path.find('/') != std::string::npos;) {
      path.erase(path.rfind('/'));
      least = std::min(least, limit_of_group(mount + path, is_version_2));
    }
  }
  return least;
}

}  // namespace

unsigned cpu_quota(const std::string& root) {
  return least_limit(root, "cpu", quota_of_group);
}

unsigned long long memory_quota(const std::string& root) {
  return least_limit(root, "memory", memory_of_group);
}

}  // namespace gridrand::os
