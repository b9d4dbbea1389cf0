#include <fstream>
#include <map>
#include <system/posix/cpu_quota.hpp>

#include "monte_carlo/support.hpp"

namespace test {
namespace {

template <auto Quota = gr::os::cpu_quota>
auto quota_with(const std::string& groups, std::map<std::string, std::string> files) {
  const scratch_file root;
  files["../../../proc/self/cgroup"] = groups;
  for (const auto& [name, text] : files) {
    const auto path = (root.folder / "sys/fs/cgroup" / name).lexically_normal();
    std::filesystem::create_directories(path.parent_path());
    std::ofstream{path} << text;
  }
  return Quota(root.folder);
}

TEST(cpu_quota, is_the_least_of_a_group_and_those_above_it_rounded_up) {
  EXPECT_EQ(quota_with("0::/\n", {{"cpu.max", "250000 100000\n"}}), 3U);
  EXPECT_EQ(quota_with("0::/\n", {{"cpu.max", "1000 100000\n"}}), 1U);
  EXPECT_EQ(quota_with("0::/a/b:c/d\n", {{"a/cpu.max", "800000 100000\n"},
                                         {"a/b:c/cpu.max", "200000 100000\n"},
                                         {"a/b:c/d/cpu.max", "max 100000\n"}}),
            2U);
}

TEST(cpu_quota, is_found_in_version_1_where_a_container_sees_its_group_as_the_top) {
  const std::string groups = "5:cpuset:/x\n4:cpu,cpuacct:/docker/f00\n0::/\n";
  const auto with = [&](const char* allowed) {
    return quota_with(groups,
                      {{"cpu/cpu.cfs_quota_us", allowed}, {"cpu/cpu.cfs_period_us", "50000\n"}});
  };
  EXPECT_EQ(with("200000\n"), 4U);
  EXPECT_EQ(with("-1\n"), ~0U);
}

TEST(cpu_quota, is_no_limit_if_nothing_says) {
  EXPECT_EQ(quota_with("", {}), ~0U);
  EXPECT_EQ(quota_with("0::/\n", {{"cpu.max", "max 100000\n"}}), ~0U);
}

TEST(memory_quota, is_found_in_either_version) {
  constexpr auto memory = gr::os::memory_quota;
  EXPECT_EQ(quota_with<memory>("0::/a\n", {{"memory.max", "4096\n"}, {"a/memory.max", "max\n"}}),
            4096U);
  EXPECT_EQ(quota_with<memory>("3:memory:/\n", {{"memory/memory.limit_in_bytes", "8192\n"}}),
            8192U);
  EXPECT_EQ(quota_with<memory>("", {}), ~0ULL);
}

}  // namespace
}  // namespace test
