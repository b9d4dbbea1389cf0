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

TEST(tallies, keep_small_weights_beside_large_ones_of_either_sign) {
  for (const u64 bins : {4, 4000}) {
    const auto found = tallied(
                           [](auto& /*rng*/, auto& tally) {
                             for (const double large : {9e18, -9e18, -63.9, 63.9, -64.5, 64.5})
                               tally.add(0, large);
                             tally.add(0, 1e-12);
                             tally.add(1, 0x1p62);
                             tally.add(2, -0x1.8p61);
                             tally.add(3, -0.75);
                             return 0;
                           },
                           with_bins(1 << 16, bins))
                           .tally;
    EXPECT_NEAR(found[0].mean, 1e-12, 0x1p-57);
    EXPECT_EQ(found[1].mean, 0x1p62);
    EXPECT_EQ(found[2].mean, -0x1.8p61);
    EXPECT_EQ(found[3].mean, -0.75);
  }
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
      {2, -HUGE_VAL, "bin 2 is infinite"},
      {2, 1e19, "bin 2 is 1e+19, which overflows"}};
  for (const auto& [bin, weight, cause] : cases) {
    const auto faulty = [bin = bin, weight = weight](auto& rng, auto tally) {
      const bool is_bad = rng() % 5000 == 0;
      tally.add(is_bad ? bin : 0, is_bad ? weight : 1);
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

}  // namespace
}  // namespace test
