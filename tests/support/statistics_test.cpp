#include "statistics.hpp"

#include <cmath>

#include "common.hpp"

namespace test {
namespace {

TEST(statistics, chi_square_has_the_tabled_probabilities) {
  EXPECT_NEAR(flatness({60, 40}), 0.0455, 1e-4);
  EXPECT_NEAR(chi_square({30, 30, 40}, {1, 1, 2}), std::exp(-2), 1e-12);
  EXPECT_EQ(chi_square({5, 1}, {1, 0}), 0);
}

TEST(statistics, give_evenly_spread_probabilities_for_fair_samples) {
  chance random;
  const auto sample = [&] {
    std::vector<double> values(4000);
    for (double& value : values) value = static_cast<double>(random.any()) * 0x1p-64;
    return values;
  };
  std::vector<double> of_fit(5);
  std::vector<double> of_independence(5);
  for (int trial = 0; trial < 200; ++trial) {
    ++of_fit.at(static_cast<std::size_t>(5 * fit(
                                                 sample(), [](double x) { return x; }, false)));
    ++of_independence.at(static_cast<std::size_t>(5 * independence(sample(), sample())));
  }
  EXPECT_GT(flatness(of_fit), 0.001);
  EXPECT_GT(flatness(of_independence), 0.001);

  std::vector<double> spoiled = sample();
  spoiled.back() = std::nan("");
  EXPECT_EQ(fit(
                spoiled, [](double x) { return x; }, false),
            0);
  EXPECT_EQ(fit(
                std::vector<double>(4000, 0.5), [](double x) { return x; }, false),
            0);
}

}  // namespace
}  // namespace test
