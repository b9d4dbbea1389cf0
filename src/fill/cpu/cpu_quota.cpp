#include "cpu_quota.hpp"

#include <algorithm>
#include <fstream>

namespace gridrand::detail {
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

}  // namespace

unsigned cpu_quota(const std::string& root) {
  unsigned least = ~0U;
  std::ifstream groups{root + "/proc/self/cgroup"};
  std::string number;
  std::string controllers;
  std::string path;
  while (std::getline(groups, number, ':') && std::getline(groups, controllers, ':') &&
         std::getline(groups, path)) {
    const bool is_version_2 = controllers.empty();
    if (!is_version_2 && (',' + controllers + ',').find(",cpu,") == std::string::npos) continue;
    const std::string mount = root + (is_version_2 ? "/sys/fs/cgroup" : "/sys/fs/cgroup/cpu");
    // The groups above limit it too, and a container may see its own as the top one.
    for (path += '/'; path.find('/') != std::string::npos;) {
      path.erase(path.rfind('/'));
      least = std::min(least, quota_of_group(mount + path, is_version_2));
    }
  }
  return least;
}

}  // namespace gridrand::detail
