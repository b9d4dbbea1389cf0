#include <boost/math/distributions/students_t.hpp>
#include <cmath>
#include <cstdio>
#include <monte_carlo/statistics/student_t.hpp>

#include "../../bench/native/smooth_integrand.hpp"
#include "support.hpp"

namespace test {
namespace {

TEST(student_t_bound, has_eight_digits) {
  for (const u64 degrees : {1, 2, 3, 4, 15, 31, 100, 498, 499, 500, 5000, 2000000000}) {
    for (const double confidence : {0.5, 0.9, 0.95, 0.99, 0.9999, 0.999999}) {
      const double exact = quantile(boost::math::complement(
          boost::math::students_t{static_cast<double>(degrees)}, (1 - confidence) / 2));
      EXPECT_NEAR(mc::detail::student_t_bound(confidence, degrees) / exact, 1, 1e-8)
          << degrees << ' ' << confidence;
    }
  }
}

/// Of 2,000 seeded runs, 93 to 97% must cover the truth. Intervals that are a fifth too narrow, or
/// a quarter too wide, must fall outside that.
template <class Run>
void expect_coverage(const char* name, double truth, const Run& run) {
  std::array<int, 3> covered{};
  for (u64 seed = 0; seed < 2000; ++seed) {
    const mc::statistics found = run(gr::seed{seed})[0];
    covered[0] += found.low <= truth && truth <= found.high ? 1 : 0;
    covered[1] += std::abs(found.mean - truth) <= 0.8 * (found.high - found.mean) ? 1 : 0;
    covered[2] += std::abs(found.mean - truth) <= 1.25 * (found.high - found.mean) ? 1 : 0;
  }
  std::printf("%s covers %.2f%%\n", name, covered[0] / 20.0);
  EXPECT_GE(covered[0], 1860);
  EXPECT_LE(covered[0], 1940);
  EXPECT_LT(covered[1], 1860);
  EXPECT_GT(covered[2], 1940);
}

template <class Method, class Function>
void expect_coverage(const char* name, double truth, Method method, const Function& function,
                     const mc::settings& how) {
  expect_coverage(name, truth, [&](gr::seed seed) {
    method.key = seed;
    return mc::estimate(gr::on_cpu{1}, method, function, how);
  });
}

TEST(intervals, cover_the_truth_under_each_method) {
  mc::settings how{1024};
  expect_coverage("plain", M_E - 1, mc::plain<>{}, growth{}, how);
  expect_coverage("plain on philox_sfc32", M_E - 1, mc::plain<gr::philox_sfc32>{}, growth{}, 256);
  expect_coverage("plain on XORWOW", M_E - 1, mc::plain<gr::xorwow>{}, growth{}, 256);
  expect_coverage("antithetic", M_E - 1, mc::antithetic<>{}, growth{}, how);
  expect_coverage("quasi", M_E - 1, mc::quasi{{}, 1}, growth{}, how);
}

TEST(intervals, cover_the_truth_when_samples_take_any_number_of_draws) {
  expect_coverage("antithetic", M_E, mc::antithetic<>{}, renewal{}, 512);
  expect_coverage("quasi, past its dimensions", M_E, mc::quasi{{}, 2}, renewal{}, 512);
}

TEST(intervals, cover_the_truth_with_a_control) {
  mc::settings how{1024};
  how.controls = {{1, 0.5}};
  expect_coverage("control", M_E - 1, mc::plain<>{}, growth{}, how);
  expect_coverage("quasi with a control", M_E - 1, mc::quasi{{}, 1}, growth{}, how);
}

TEST(intervals, cover_the_truth_when_a_target_ends_the_run) {
  mc::settings how{1 << 30};
  how.target_error = 0.007;
  expect_coverage("target", M_E - 1, mc::plain<>{}, growth{}, how);
}

TEST(quasi, has_a_tenth_of_the_plain_error_on_a_smooth_integral) {
  const gr::seed seed{1};
  const mc::statistics plain =
      mc::estimate(gr::on_cpu{}, mc::plain{seed}, smooth_integrand{}, 1 << 20)[0];
  const mc::statistics quasi = mc::estimate(
      gr::on_cpu{}, mc::quasi{seed, smooth_integrand::dimensions}, smooth_integrand{}, 1 << 20)[0];
  EXPECT_LT(10 * quasi.std_error, plain.std_error);
  EXPECT_NEAR(quasi.mean, smooth_integrand::exact(), 4 * quasi.std_error);
  EXPECT_NEAR(plain.mean, smooth_integrand::exact(), 4 * plain.std_error);
}

}  // namespace
}  // namespace test
