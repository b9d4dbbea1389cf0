#include <cmath>

#include "invariance.hpp"

namespace test {
namespace {

mc::settings with_bins(u64 samples, u64 bins) {
  mc::settings how{samples};
  how.tally_bins = bins;
  return how;
}

using tallying_function = std::function<double(gr::generator<>&, mc::tally&)>;

mc::result tallied(const tallying_function& function, const mc::settings& how, int threads = 2) {
  return mc::estimate(gr::on_cpu{threads}, mc::plain{gr::seed{1}}, function, how);
}

TEST(tallies, have_one_answer_under_each_method_whether_threads_share_them_or_not) {
  for (const int bins : {5, 3000}) {
    mc::settings how = with_bins(1 << 14, bins);
    const auto check = [&](const auto& method) {
      const mc::result found = expect_one_answer(method, scorer{bins}, how);
      ASSERT_EQ(found.tally.size(), static_cast<u64>(bins));
      EXPECT_NEAR(found.tally[0].mean, 8 * found[0].mean, 1e-12);
      EXPECT_NEAR(found.tally[1].mean, 0, 4 * found.tally[1].std_error + 1e-9);
      double rest = 0;
      for (int bin = 2; bin < bins; ++bin) rest += found.tally[bin].mean;
      EXPECT_NEAR(rest, -found[0].mean, 1e-12);
    };
    for_each_method(gr::seed{1}, check);
    how.target_error = 0.003;
    check(mc::plain{gr::seed{1}});
  }
}

TEST(tallies, have_right_errors_when_a_sample_hits_a_bin_many_times) {
  for (const double target : {0.0, 0.0042}) {
    mc::settings how = with_bins(target > 0 ? 1 << 20 : 2000, 3);
    how.target_error = target;
    how.batch_size = 16;
    double ratios = 0;
    const double covered = share_of_runs("a bin's interval covers", 500, [&](gr::seed seed) {
      const mc::result found = mc::estimate(gr::on_cpu{1}, mc::plain{seed}, scorer{3}, how);
      ratios += std::pow(found.tally[0].std_error / (8 * found[0].std_error), 2);
      return std::abs(found.tally[0].mean - 4) < 2.04 * found.tally[0].std_error;
    });
    EXPECT_NEAR(covered, 0.95, 0.03);
    EXPECT_NEAR(ratios / 500, 1, 0.04);
  }
}

TEST(tallies, are_right_to_a_billionth_of_their_weights_sizes) {
  struct long_tally {
    std::vector<long double> sums, sizes;
    void add(int bin, double weight) { sums[bin] += weight, sizes[bin] += std::abs(weight); }
  };
  const auto check = [](const auto& function) {
    mc::settings how = with_bins(1 << 13, function.bins);
    how.batch_size = 64;
    const mc::result found = expect_one_answer(mc::plain{gr::seed{1}}, function, how);
    long_tally exact{std::vector<long double>(function.bins),
                     std::vector<long double>(function.bins)};
    for (u64 batch = 0; batch < 128; ++batch) {
      auto rng = generator_at({1, batch});
      for (int i = 0; i < 64; ++i) function(rng, exact);
    }
    for (int bin = 0; bin < function.bins; ++bin) {
      ASSERT_NEAR(found.tally[bin].mean, exact.sums[bin] / 8192, 1e-9 * exact.sizes[bin] / 8192)
          << bin;
    }
  };
  for (const int bins : {32, 4000}) check(any_weights{bins});
  for (const double first : {1e-280, 2e-18, 1.0, -1e305}) check(attenuation{50, first});
}

TEST(tallies, have_errors_in_the_units_of_their_weights) {
  const auto bin_41 = [](double first) {
    return tallied(attenuation{42, first}, with_bins(1 << 14, 42)).tally[41];
  };
  const mc::bin_statistics usual = bin_41(1);
  EXPECT_NEAR(usual.mean, std::pow((std::exp(-0.8) - std::exp(-1.2)) / 0.4, 41),
              4 * usual.std_error);
  for (const double unit : {1e-270, 1e300}) {
    const mc::bin_statistics found = bin_41(unit);
    EXPECT_NEAR(found.std_error / unit / usual.std_error, 1, 1e-6);
    EXPECT_TRUE(found.reliable);
  }
}

TEST(tallies, keep_whole_numbers_and_the_ends_of_a_doubles_range) {
  const std::array weights{3.0, -0.75, 0x1p1023, 0x1p-1060};
  for (const u64 bins : {5, 4000}) {
    const auto each = [&](auto& /*rng*/, auto& tally) {
      for (int bin = 0; bin < 4; ++bin) tally.add(bin, weights.at(bin));
      for (const double weight : {63.9, 1e-3, -63.9, -1e-3, 0.0}) tally.add(4, weight);
      return 0;
    };
    const auto found = tallied(each, with_bins(1 << 16, bins)).tally;
    for (int bin = 0; bin < 4; ++bin) EXPECT_EQ(found[bin].mean, weights.at(bin));
    EXPECT_EQ(found[4].mean, 0);
  }
}

TEST(tallies, with_a_heavy_tail_are_right_or_not_reliable) {
  for (const double shape : {1.25, 1.5, 3.0}) {
    const auto heavy = [&](auto& rng, auto& tally) {
      tally.add(0, rng.draw(gr::pareto<>{shape}) * (shape - 1));
      return 0;
    };
    const double wrong = share_of_runs("a bin is reliable and misses", 400, [&](gr::seed seed) {
      const mc::bin_statistics found =
          mc::estimate(gr::on_cpu{1}, mc::plain{seed}, heavy, with_bins(1 << 14, 1)).tally[0];
      return found.reliable && std::abs(found.mean - 1) > 2.04 * found.std_error;
    });
    EXPECT_LE(wrong, 0.1) << shape;
  }
}

TEST(tallies, on_sobol_points_cover_a_step_and_trust_a_light_tail) {
  const auto three = [](auto& rng, auto& tally) {
    const double u = rng.draw(gr::uniform<double>{});
    tally.add(0, u + (u < 0.002 ? 1 : 0));
    tally.add(1, u + (u < 0.33 ? 1 : 0));
    tally.add(2, -std::log1p(-u));
    return 0;
  };
  const std::array truths{0.502, 0.83, 1.0};
  std::array<int, 3> good{};
  for (u64 seed = 0; seed < 200; ++seed) {
    const mc::result found =
        mc::estimate(gr::on_cpu{1}, mc::quasi{gr::seed{seed}, 1}, three, with_bins(1 << 14, 3));
    for (int bin = 0; bin < 3; ++bin) {
      const auto [mean, error, reliable] = found.tally[bin];
      good.at(bin) += reliable && std::abs(mean - truths.at(bin)) < 2.04 * error ? 1 : 0;
    }
  }
  for (const int count : good) EXPECT_GE(count, 180);
}

TEST(tallies, call_a_bin_reliable_once_it_is_well_hit) {
  const auto found = tallied(
                         [](auto& rng, auto& tally) {
                           tally.add(rng() % 1000 == 0 ? 1 : 0, 1);
                           tally.add(2, 0.1);
                           tally.add(2, 0.1);
                           return 0;
                         },
                         with_bins(10000, 3))
                         .tally;
  EXPECT_EQ((std::array{found[0].reliable, found[1].reliable, found[2].reliable}),
            (std::array{true, false, false}));
}

TEST(tallies, fill_every_group_before_a_target_is_met) {
  mc::settings how = with_bins(1 << 30, 3);
  how.batch_size = 4096;
  how.target_error = 1;
  const mc::result found = tallied(scorer{3}, how);
  EXPECT_EQ(found.count, 32U * 4096);
  EXPECT_TRUE(found.tally[0].reliable);
}

TEST(tallies, name_the_first_sample_that_they_refuse) {
  const std::vector<std::tuple<int, double, std::string>> cases{
      {7, 1, "the tally has no bin 7"},
      {-1, 1, "the tally has no bin -1"},
      {2, NAN, "bin 2 is NaN"},
      {2, -HUGE_VAL, "bin 2 is infinite"}};
  for (const auto& [bin, weight, cause] : cases) {
    const auto faulty = [bad_bin = bin, bad_weight = weight](auto& rng, auto tally) {
      const bool is_bad = rng() % 5000 == 0;
      tally.add(is_bad ? bad_bin : 0, is_bad ? bad_weight : 1);
      return is_bad;
    };
    try {
      mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, faulty, with_bins(1 << 20, 7));
      ADD_FAILURE() << "nothing thrown";
    } catch (const mc::tally_error& error) {
      EXPECT_TRUE(mentions(error.what(), cause));
      EXPECT_EQ(error.bin, bin);
      EXPECT_TRUE(mc::replay(mc::plain{gr::seed{1}}, faulty, error.where));
      EXPECT_EQ(
          among(3, with_bins(1 << 20, 7),
                [&](int rank, const mc::settings& how) { return tallied(faulty, how, 1 + rank); }),
          std::vector<std::string>(3, error.what()));
    }
  }
}

TEST(tallies, need_both_the_setting_and_the_argument) {
  for (const u64 bins : {0, (1 << 24) + 1}) {
    EXPECT_TRUE(mentions(
        message_of<std::invalid_argument>([&] { tallied(scorer{3}, with_bins(100, bins)); }),
        "tally_bins must be from 1 to 2^24"));
  }
  EXPECT_TRUE(mentions(message_of<std::invalid_argument>([] {
                         mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, growth{},
                                      with_bins(100, 3));
                       }),
                       "takes no tally"));
}

TEST(a_long_tally, has_the_mean_of_every_bin) {
  constexpr int bins = (1 << 17) + 513;
  mc::settings how{8};
  how.tally_bins = bins;
  const auto ramp = [](auto& /*rng*/, auto tally) {
    for (int bin = 0; bin < bins; ++bin) tally.add(bin, bin + 1.0);
    return 1.0;
  };
  const auto found = mc::estimate(gr::on_cpu{1}, mc::plain{gr::seed{1}}, ramp, how);
  for (int bin = 0; bin < bins; ++bin) ASSERT_EQ(found.tally[bin].mean, bin + 1.0);
}

}  // namespace
}  // namespace test
