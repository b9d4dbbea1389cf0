// The driver's promise, for any run.
#pragma once

#include "thread_team.hpp"

namespace test {

/// One answer on any threads and ranks, and after any number of breaks. Returns it.
template <class Method, class Function>
mc::result expect_one_answer(const Method& method, const Function& function,
                             const mc::settings& common) {
  const auto run = [&](int threads, const mc::settings& how) {
    return mc::estimate(gr::on_cpu{1 + threads}, method, function, how);
  };
  mc::result found = run(0, common);
  const std::string wanted = text_of(found);
  EXPECT_EQ(text_of(run(2, common)), wanted);
  EXPECT_EQ(among(3, common, run), std::vector<std::string>(3, wanted));

  const scratch_file file;
  mc::settings kept = common;
  kept.checkpoint = file.path;
  for (int breaks = 0; breaks < 4; ++breaks)
    EXPECT_THROW(run(breaks, breaking_off(kept)), broken_off);
  for (int again = 0; again < 2; ++again) EXPECT_EQ(text_of(run(1, kept)), wanted);
  return found;
}

/// The share of seeded runs for which `covers(seed)` holds, which it also prints.
template <class Covers>
double share_of_runs(const char* name, int runs, const Covers& covers) {
  int count = 0;
  for (int seed = 0; seed < runs; ++seed) count += covers(gr::seed{seed}) ? 1 : 0;
  std::printf("%s: %.1f%%\n", name, 100.0 * count / runs);
  return static_cast<double>(count) / runs;
}

}  // namespace test
