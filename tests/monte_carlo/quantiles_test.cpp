#include <algorithm>
#include <cmath>
#include <numeric>

#include "invariance.hpp"

namespace test {
namespace {

using source_function = std::function<double(gr::generator<>&)>;

std::vector<mc::quantile> quantiles_of(const source_function& function, u64 samples,
                                       const std::vector<double>& levels,
                                       gr::seed seed = gr::seed{1}) {
  mc::settings how{samples};
  how.quantiles = levels;
  return mc::estimate(gr::on_cpu{1}, mc::plain{seed}, function, how).quantiles;
}

TEST(quantiles, are_those_of_the_sorted_samples_at_any_offset_and_scale) {
  const std::vector<shifted_normal> cases{{0.5, 1},     {1e6, 100},     {-1e15, 1e3}, {0, 1e-42},
                                          {0, -1e-300}, {1e300, 1e295}, {0, 1e300}};
  for (const shifted_normal function : cases) {
    for (const u64 samples : {10'000, 400'000}) {
      std::vector<double> seen;
      auto rng = generator_at({});
      mc::settings how{samples};
      how.batch_size = 100;
      how.quantiles = {0.01, 0.5, 0.99, 0.9999};
      for (u64 i = 0; i < samples; ++i) {
        if (i % 100 == 0) rng = generator_at({1, i / 100});
        seen.push_back(function(rng)[0]);
      }
      std::sort(seen.begin(), seen.end());
      const auto found = mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, function, how);
      for (const mc::quantile& each : found.quantiles) {
        SCOPED_TRACE(testing::Message{} << function.scale << ' ' << samples << ' ' << each.level);
        const auto cut = seen.begin() + std::lround(each.level * static_cast<double>(samples));
        const auto first = each.level < 0.5 ? seen.begin() : cut;
        const auto end = each.level < 0.5 ? cut : seen.end();
        const long double tail = std::accumulate(first, end, 0.0L) / (end - first);
        EXPECT_EQ(each.reliable, end - first > 30);
        if (!each.reliable) continue;
        EXPECT_NEAR(each.value, cut[-1], (each.high - each.low) / 20);
        EXPECT_NEAR(each.tail_mean, tail, each.tail_error / 10);
        EXPECT_LT(each.high - each.low, std::abs(function.scale) / 3);
      }
    }
  }
}

TEST(quantiles, of_whole_numbers_are_exact) {
  for (const double mean : {2.0, 1e6}) {
    std::vector<double> seen;
    const auto found =
        quantiles_of([&](auto& rng) { return seen.emplace_back(rng.draw(gr::poisson<>{mean})); },
                     100000, {0.1, 0.5, 0.9});
    std::sort(seen.begin(), seen.end());
    for (const mc::quantile& each : found) {
      EXPECT_EQ(each.value, seen[std::lround(each.level * 100000) - 1]);
    }
  }
}

TEST(quantiles, stay_precise_when_most_values_crowd_and_some_spread_widely) {
  mc::settings how{1 << 19};
  how.quantiles = {0.55, 0.991};
  for (const auto& [spread, sigma] : {std::pair{1.0, 100.0}, {1e6, 100.0}, {1e6, 0.01}}) {
    const auto bond = [most = 0.9 * spread, stddev = sigma](auto& rng) {
      const double whole = rng.draw(gr::normal<>{1e6, stddev});
      return rng() % 10 == 0 ? most * rng.draw(gr::uniform<>{}) : whole;
    };
    const auto found = mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, bond, how).quantiles;
    EXPECT_NEAR(found[0].value, 1e6, sigma / 100);
    EXPECT_LT(found[0].high - found[0].low, sigma / 50);
    EXPECT_NEAR(found[1].tail_mean, 1e6 + 2.6652 * sigma, 3 * found[1].tail_error);
    EXPECT_LT(found[1].tail_error, sigma / 100);
  }
}

TEST(quantiles, find_a_common_value_amid_others_with_one_answer) {
  mc::settings how{1 << 17};
  how.quantiles = {0.5};
  for (const double common : {1e6, 0.1}) {
    const auto sticky = [=](auto& rng) {
      const double moved = common * rng.draw(gr::lognormal<>{0, 1});
      return rng() % 10 < 3 ? common : moved;
    };
    const auto run = [&](int rank, const mc::settings& own) {
      return mc::estimate(gr::on_cpu{1 + rank}, mc::plain{gr::seed{1}}, sticky, own);
    };
    const mc::result found = run(0, how);
    EXPECT_NEAR(found.quantiles[0].value / common, 1, 1e-15);
    EXPECT_EQ(among(3, how, run), std::vector<std::string>(3, text_of(found)));
    const scratch_file file;
    mc::settings kept = how;
    kept.checkpoint = file.path;
    for (int again = 0; again < 2; ++again) EXPECT_EQ(text_of(run(1, kept)), text_of(found));
  }
}

TEST(quantiles, give_a_heavy_tails_mean_no_error_that_misleads) {
  const double wrong = share_of_runs("a heavy tail's mean misses", 100, [](gr::seed seed) {
    const auto heavy = [](auto& rng) { return 1 + rng.draw(gr::pareto<>{1.5}); };
    const mc::quantile found = quantiles_of(heavy, 1 << 14, {0.99}, seed)[0];
    EXPECT_TRUE(found.reliable);
    return std::abs(found.tail_mean - 3 * std::pow(100, 1 / 1.5)) > 2.04 * found.tail_error;
  });
  EXPECT_LE(wrong, 0.1);
}

TEST(quantiles, find_a_floor_and_a_cap_exactly) {
  const auto found =
      quantiles_of([](auto& rng) { return std::clamp(rng.draw(gr::normal<>{}), -0.3, 0.7); },
                   400000, {0.2, 0.9});
  EXPECT_EQ((std::array{found[0].value, found[1].value}), (std::array{-0.3, 0.7}));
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
    EXPECT_NEAR(found.tail_mean, 0.95, 4 * found.tail_error);
  });
}

TEST(quantiles, have_one_answer_when_their_cells_must_grow) {
  mc::settings how{1 << 17};
  how.quantiles = {0.001, 0.5};
  expect_one_answer(mc::plain{gr::seed{1}}, shifted_normal{1e6, 100}, how);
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
