// Many outputs, and quantiles.
#include <algorithm>
#include <cmath>
#include <numeric>

#include "invariance.hpp"

namespace test {
namespace {

TEST(many_outputs, have_the_figures_that_few_would) {
  mc::settings how{1 << 11};
  for (const bool controlled : {false, true}) {
    if (controlled) how.controls = {{3, 2.0}, {0, 0.5}};
    for_each_method(gr::seed{1}, [&](const auto& method) {
      const mc::result few = mc::estimate(gr::on_cpu{1}, method, many<6>{}, how);
      const mc::result all = mc::estimate(gr::on_cpu{2}, method, many<256>{}, how);
      ASSERT_EQ(all.outputs.size(), 256U);
      for (int i = 0; i < 6; ++i) {
        EXPECT_NEAR(all[i].mean, few[i].mean, 1e-9);
        EXPECT_NEAR(all[i].std_error, few[i].std_error, 1e-7);
        if (controlled) {
          EXPECT_NEAR(all.covariance[i][3], few.covariance[i][3], 1e-9);
        }
      }
      EXPECT_NEAR(all[254].mean, 127.5, 4 * all[254].std_error + 1e-3);
      EXPECT_TRUE(std::isnan(all.covariance[1][2]));
    });
  }
  expect_one_answer(mc::plain{gr::seed{1}}, many<21>{}, how);
}

using source_function = std::function<double(gr::generator<>&)>;

std::vector<mc::quantile> quantiles_of(const source_function& function, u64 samples,
                                       const std::vector<double>& levels,
                                       gr::seed seed = gr::seed{1}) {
  mc::settings how{samples};
  how.quantiles = levels;
  return mc::estimate(gr::on_cpu{1}, mc::plain{seed}, function, how).quantiles;
}

TEST(quantiles, are_those_of_the_sorted_samples_at_any_scale) {
  for (const double scale : {1e-30, 1.0, -1e30}) {
    std::vector<double> seen;
    const auto found = quantiles_of(
        [&](auto& rng) {
          return seen.emplace_back(scale * rng.draw(gr::normal<>{0.5, 1}));
        },
        10000, {0.01, 0.5, 0.99, 0.9999});
    std::sort(seen.begin(), seen.end());
    for (const mc::quantile& each : found) {
      const auto below = std::lround(each.level * 10000);
      const double tail = each.level < 0.5
                              ? std::accumulate(seen.begin(), seen.begin() + below, 0.0) /
                                    static_cast<double>(below)
                              : std::accumulate(seen.begin() + below, seen.end(), 0.0) /
                                    static_cast<double>(10000 - below);
      EXPECT_NEAR(each.value / seen[below - 1], 1, 0x1p-11);
      EXPECT_NEAR(each.tail_mean / tail, 1, 0x1p-11);
      EXPECT_LT(each.low, each.high);
      EXPECT_EQ(each.reliable, each.level < 0.999);
    }
  }
}

TEST(quantiles, of_whole_numbers_are_exact_and_those_past_the_range_infinite) {
  const auto counts =
      quantiles_of([](auto& rng) { return rng.draw(gr::poisson<>{2}); }, 100000, {0.1, 0.5, 0.9});
  EXPECT_EQ((std::array{counts[0].value, counts[1].value, counts[2].value}),
            (std::array{0.0, 2.0, 4.0}));
  const auto ends =
      quantiles_of([](auto& rng) { return rng() % 2 == 0 ? 1e-50 : 1e50; }, 1000, {0.25, 0.75});
  EXPECT_EQ((std::array{ends[0].value, ends[1].value}), (std::array{0.0, HUGE_VAL}));
}

TEST(quantiles, have_intervals_that_cover) {
  int tails_covered = 0;
  const double covered = share_of_runs("a quantile's interval covers", 200, [&](gr::seed seed) {
    const mc::quantile found = quantiles_of([](auto& rng) { return rng.draw(gr::exponential<>{}); },
                                            4000, {0.95}, seed)[0];
    tails_covered +=
        std::abs(found.tail_mean - (std::log(20) + 1)) < 2.04 * found.tail_error ? 1 : 0;
    return found.low <= std::log(20) && std::log(20) <= found.high;
  });
  EXPECT_NEAR(covered, 0.95, 0.04);
  EXPECT_NEAR(tails_covered / 200.0, 0.95, 0.04);
}

TEST(quantiles, have_one_answer_under_each_method) {
  mc::settings how{1 << 12};
  how.batch_size = 32;
  how.quantiles = {0.25, 0.9};
  how.quantile_output = 1;
  for_each_method(gr::seed{1}, [&](const auto& method) {
    const mc::quantile found = expect_one_answer(method, growth{}, how).quantiles.at(1);
    EXPECT_NEAR(found.value, 0.9, found.high - found.low);
    EXPECT_NEAR(found.tail_mean, 0.95, 4 * found.tail_error + 0x1p-11);
  });
}

TEST(quantiles, refuse_a_level_that_is_no_share) {
  for (const double level : {0.0, 1.0, 99.0, double{NAN}}) {
    EXPECT_TRUE(mentions(message_of<std::invalid_argument>(
                             [&] { quantiles_of([](auto&) { return 0; }, 100, {level}); }),
                         "each level"));
  }
}

}  // namespace
}  // namespace test
