#include <cmath>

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

TEST(reliable, needs_batches_enough_to_compare) {
  const gr::seed seed{1};
  mc::settings how = with_target(0.02, 1 << 16);
  how.batch_size = 4096;
  EXPECT_EQ(plain_run(seed, rare_event(0.5), how).count, 8 * 4096U);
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

TEST(reliable, needs_only_a_few_hundred_samples_of_a_light_tail) {
  const auto waiting = [](auto& rng) { return rng.draw(gr::exponential<>{}); };
  for (const u64 samples : {256, 512, 1024}) {
    const auto is_reliable = [&](gr::seed seed) {
      return plain_run(seed, waiting, samples)[0].reliable;
    };
    EXPECT_GE(share_of_runs("a short run is reliable", 200, is_reliable), 0.9);
  }
}

TEST(doubt, names_the_cause) {
  const gr::seed seed{1};
  const auto copying = [](gr::generator<> copy) { return copy.draw(gr::uniform<double>{}); };
  const auto repeating = [](auto& rng) {
    rng();
    return generator_at({5, 0, rng.position()})();
  };
  const std::vector<std::tuple<scalar_function, u64, std::string>> cases{
      {rare_event(1.9e-8), 1 << 16, "every sample had the same value"},
      {rare_event(0.5), 29, "under 30 samples"},
      {rare_event(1e-4), 1 << 14, "a few samples make most of the spread"},
      {copying, 1 << 14, "samples share their numbers"},
      {repeating, 1 << 14, "batches repeat each other"}};
  for (const auto& [function, samples, cause] : cases) {
    const mc::statistics found = plain_run(seed, function, samples)[0];
    EXPECT_FALSE(found.reliable);
    EXPECT_TRUE(mentions(found.doubt, cause));
  }
  EXPECT_EQ(plain_run(seed, rare_event(0.5), 1000)[0].doubt, "");
}

TEST(doubt, stays_when_a_target_stops_a_run_that_saw_one_value) {
  const mc::result found = plain_run(gr::seed{1}, rare_event(1.9e-8), with_target(1e-3, 1 << 30));
  EXPECT_EQ(found.count, 1U << 20);
  EXPECT_FALSE(found[0].reliable);
}

TEST(a_control, whose_stated_mean_is_wrong_is_named_and_left_out) {
  for_each_method(gr::seed{1}, [](const auto& method) {
    const auto squared = [](auto& rng) {
      const auto x = growth{}(rng);
      return std::array{x[0], x[1] * x[1]};
    };
    mc::settings how{1 << 16};
    const mc::result bare = mc::estimate(gr::on_cpu{1}, method, squared, how);
    how.controls = {{1, 0.35}};
    const mc::result found = mc::estimate(gr::on_cpu{1}, method, squared, how);
    EXPECT_EQ(found[0].mean, bare[0].mean);
    EXPECT_FALSE(found[0].reliable);
    EXPECT_TRUE(mentions(found[0].doubt, "the mean of 0.35 stated for output 1"));
  });
}

TEST(samples_that_share_their_numbers, get_an_error_that_covers) {
  const auto copying = [](gr::generator<> copy) { return copy.draw(gr::uniform<double>{}); };
  const double covered = share_of_runs("a widened interval covers", 200, [&](gr::seed seed) {
    const mc::statistics found = plain_run(seed, copying, 1 << 14)[0];
    return found.low <= 0.5 && 0.5 <= found.high;
  });
  EXPECT_NEAR(covered, 0.95, 0.04);
}

}  // namespace
}  // namespace test
