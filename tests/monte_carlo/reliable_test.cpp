#include <cmath>
#include <cstdio>

#include "../../bench/native/peaks.hpp"
#include "invariance.hpp"

namespace test {
namespace {

using scalar_function = std::function<double(gr::generator<>&)>;

mc::result plain_run(gr::seed seed, const scalar_function& function, const mc::settings& how) {
  return mc::estimate(gr::on_cpu{1}, mc::plain{seed}, function, how);
}

mc::settings with_target(double error, u64 most_samples) {
  mc::settings how{most_samples};
  how.target_error = error;
  return how;
}

scalar_function rare_event(double chance) {
  return [=](auto& rng) { return rng.draw(gr::bernoulli<>{chance}) / chance; };
}

scalar_function heavy_tail(double shape) {
  return [=](auto& rng) { return rng.draw(gr::pareto<>{shape}) * (shape - 1); };
}

TEST(reliable, is_false_while_one_sample_is_the_whole_sum_and_no_target_is_met) {
  for (u64 seed = 0; seed < 20; ++seed) {
    const mc::result found =
        plain_run(gr::seed{seed}, peaks<6, 1>{0.03}, with_target(1e-3, 1 << 16));
    EXPECT_EQ(found.count, 1U << 16);
    EXPECT_FALSE(found.met_target || found[0].reliable);
  }
  for_each_method(gr::seed{1}, [](const auto& method) {
    EXPECT_FALSE(mc::estimate(gr::on_cpu{1}, method, peaks<6, 1>{0.03}, 1 << 14)[0].reliable);
    EXPECT_TRUE(mc::estimate(gr::on_cpu{1}, method, growth{}, 1 << 14)[0].reliable);
  });
}

TEST(reliable, looks_at_what_a_control_leaves) {
  const auto line_and_spike = [](gr::generator<>& rng) {
    const double spike = rng.sequence() == 100 && rng.position() == 0 ? 0.5 : 0;
    const double u = rng.draw(gr::uniform<double>{});
    return std::array{u + spike, u};
  };
  mc::settings how{1 << 14};
  EXPECT_TRUE(mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, line_and_spike, how)[0].reliable);
  how.controls = {{1, 0.5}};
  EXPECT_FALSE(
      mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, line_and_spike, how)[0].reliable);
}

TEST(reliable, is_false_with_no_spread_or_few_samples_and_can_judge_a_single_batch) {
  const gr::seed seed{1};
  EXPECT_FALSE(plain_run(seed, rare_event(1e-9), 1 << 21)[0].reliable);
  EXPECT_FALSE(plain_run(seed, rare_event(0.5), 29)[0].reliable);
  mc::settings how = with_target(0.02, 1 << 16);
  how.batch_size = 4096;
  EXPECT_EQ(plain_run(seed, rare_event(0.5), how).count, 4096U);
  EXPECT_FALSE(plain_run(seed, peaks<6, 1>{0.03}, how).met_target);
}

TEST(a_relative_target, is_a_share_of_the_mean_and_is_never_met_at_zero) {
  mc::settings how{1 << 21};
  how.target_relative_error = 1e-3;
  const auto tiny = [](auto& rng) { return -1e-30 * growth{}(rng)[0]; };
  const mc::result found = expect_one_answer(mc::plain{gr::seed{1}}, tiny, how);
  EXPECT_TRUE(found.met_target);
  EXPECT_NEAR(found[0].std_error / -found[0].mean, 0.95e-3, 0.05e-3);
  EXPECT_FALSE(plain_run(gr::seed{1}, rare_event(1e-12), how).met_target);
  how.target_error = 1;
  EXPECT_EQ(mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, tiny, how).count, 4096U);
}

/// It prints the manual's table. Every mean is 1.
void expect_reliable_intervals_to_cover(u64 runs) {
  const std::vector<std::pair<const char*, scalar_function>> cases{
      {"an event of 1 in 1,000", rare_event(1e-3)},
      {"an event of 1 in 10,000", rare_event(1e-4)},
      {"a peak of width 0.02 in 2-D", peaks<2, 1>{0.02}},
      {"a peak of width 0.05 in 4-D", peaks<4, 1>{0.05}},
      {"Pareto's tail, shape 3", heavy_tail(3)},
      {"Pareto's tail, shape 1.5", heavy_tail(1.5)}};
  std::array<double, 2> all_flagged{};
  std::array<double, 2> all_covered{};
  for (const auto& [name, function] : cases) {
    std::printf("| %s |", name);
    for (const mc::settings& how : {mc::settings{1 << 14}, with_target(0.5, 1 << 17)}) {
      std::array<double, 2> flagged{};
      std::array<double, 2> covered{};
      for (u64 seed = 0; seed < runs; ++seed) {
        const mc::statistics found = plain_run(gr::seed{seed}, function, how)[0];
        const int side = found.reliable ? 1 : 0;
        const int covers = found.low <= 1 && 1 <= found.high ? 1 : 0;
        ++flagged.at(side), ++all_flagged.at(side);
        covered.at(side) += covers, all_covered.at(side) += covers;
      }
      std::printf(" %.0f%% | %.0f%% | %.0f%% |",
                  100 * (covered[0] + covered[1]) / static_cast<double>(runs),
                  100 * flagged[1] / static_cast<double>(runs),
                  100 * covered[1] / std::max(flagged[1], 1.0));
    }
    std::printf("\n");
  }
  EXPECT_GT(all_covered[1] / all_flagged[1], 0.9);
  EXPECT_LT(all_covered[0] / all_flagged[0], 0.85);
}

TEST(reliable, intervals_cover_the_truth_where_others_do_not) {
  expect_reliable_intervals_to_cover(150);
}

TEST(reliable, DISABLED_intervals_of_the_manuals_table) {
  expect_reliable_intervals_to_cover(2000);
}

}  // namespace
}  // namespace test
