// Moments, from the least sizes that a double has to the greatest.
#include <cmath>

#include "invariance.hpp"

namespace test {
namespace {

TEST(moments, scale_with_the_units) {
  const auto check = [](const auto& method) {
    const auto in_units = [&](double unit, const mc::settings& how) {
      const auto function = [=](auto& rng) {
        const auto x = growth{}(rng);
        return std::array{unit * x[0], x[1] * x[1] / unit};
      };
      return mc::estimate(gr::on_cpu{2}, method, function, how);
    };
    for (const bool is_controlled : {false, true}) {
      mc::settings how{1 << 14};
      if (is_controlled) how.controls = {{1, 1 / 3.0}};
      const mc::result usual = in_units(1, how);
      for (const double unit : {0x1p-1000, 0x1p-530, 0x1p-150, 0x1p510, 0x1p1000}) {
        if (is_controlled) how.controls[0].mean = 1 / 3.0 / unit;
        const mc::result found = in_units(unit, how);
        EXPECT_EQ(found[0].mean / unit, usual[0].mean) << unit;
        EXPECT_NEAR(found[0].std_error / unit / usual[0].std_error, 1, 1e-9) << unit;
        EXPECT_NEAR(found[1].std_error * unit / usual[1].std_error, 1, 1e-9) << unit;
        EXPECT_NEAR(found.covariance[0][1], usual.covariance[0][1], 1e-12) << unit;
        EXPECT_EQ(found[0].doubt, usual[0].doubt) << unit;
      }
    }
  };
  for_each_method(gr::seed{1}, check);
}

TEST(moments, of_tiny_or_huge_values_have_one_answer) {
  for (const double sigma : {1e-300, 1e-160, 1e300}) {
    const mc::statistics found =
        expect_one_answer(mc::plain{gr::seed{1}}, shifted_normal{0, sigma}, 100000)[0];
    EXPECT_NEAR(found.std_error / sigma * std::sqrt(1e5), 1, 0.01);
    EXPECT_TRUE(found.reliable);
  }
}

TEST(moments, meet_a_target_in_any_units) {
  const auto count_for = [](double unit) {
    mc::settings how{1 << 24};
    how.target_error = unit / 512;
    return mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, shifted_normal{0, unit}, how).count;
  };
  for (const double unit : {0x1p-900, 0x1p900}) EXPECT_EQ(count_for(unit), count_for(1));
}

TEST(moments, of_a_constant_meet_a_target_in_any_units) {
  for (const double unit : {1e-18, 1.0, 1e18}) {
    mc::settings how{1 << 22};
    how.target_error = unit * 1e-3;
    const auto constant = [=](auto& /*rng*/) { return unit; };
    EXPECT_EQ(mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, constant, how).count, 1U << 20);
  }
}

TEST(moments, find_the_same_scale_on_any_threads) {
  mc::settings how{1 << 16};
  how.keeps_convergence = true;
  const auto early_mean = [&](int threads) {
    const auto both = [](auto& rng) { return rng() % 10000 == 0 ? 1e70 : 1e-250; };
    return mc::estimate(gr::on_cpu{threads}, mc::plain{gr::seed{1}}, both, how).convergence[3].mean;
  };
  EXPECT_EQ(early_mean(1), early_mean(256));
}

TEST(moments, take_a_rare_value_that_comes_late_and_is_of_another_size) {
  for (const double unit : {0x1p-900, 0x1p900}) {
    const auto rare = [](double size) {
      const auto function = [=](auto& rng) { return rng() % 20000 == 0 ? size : 0; };
      return mc::estimate(gr::on_cpu{2}, mc::plain{gr::seed{1}}, function, 1 << 20)[0];
    };
    EXPECT_NEAR(rare(unit).std_error / unit / rare(1).std_error, 1, 1e-9);
  }
}

}  // namespace
}  // namespace test
