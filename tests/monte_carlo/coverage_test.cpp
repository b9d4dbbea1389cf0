// How often a result is called reliable, and how often it is then wrong. It prints the manual's
// table.
#include <cmath>
#include <cstdio>
#include <numeric>

#include "support.hpp"

namespace test {
namespace {

/// A function of a few uniforms or normals.
struct trial {
  const char* name;
  double truth;
  int dimensions;
  bool is_of_normals;
  double (*value)(const double* x);
  u64 samples = 1 << 14;

  template <class Source>
  double operator()(Source& rng) const {
    std::array<double, 8> x{};
    for (int i = 0; i < dimensions; ++i) {
      x.at(i) = is_of_normals ? rng.draw(gr::normal<double>{})
                              : 1 - rng.draw(gr::uniform<double>{});  // never 0
    }
    return value(x.data());
  }
};

double above(double z) {
  return std::erfc(z / std::sqrt(2)) / 2;
}

double step(bool is_up) {
  return is_up ? 1 : 0;
}

/// A Gaussian of unit mass about a point of the diagonal.
double peak(const double* x, int dimensions, double centre, double sigma) {
  double squares = 0;
  for (int i = 0; i < dimensions; ++i) squares += (x[i] - centre) * (x[i] - centre);
  return std::exp(-squares / (2 * sigma * sigma)) /
         std::pow(sigma * std::sqrt(2 * M_PI), dimensions);
}

/// A price of 1 after a year, at a volatility of 20%.
double price(double z) {
  return std::exp(0.2 * z - 0.02);
}

double call_price(double strike) {
  const double z = (std::log(strike) + 0.02) / 0.2;
  return above(z - 0.2) - strike * above(z);
}

// clang-format off
const trial easy_trials[] = {
    {"`e^u`", M_E - 1, 1, false, [](auto x) { return std::exp(x[0]); }},
    {"`exp((u1 + ... + u8) / 2)`", std::pow(2 * (std::sqrt(M_E) - 1), 8), 8, false,
     [](auto x) { return std::exp(std::accumulate(x, x + 8, 0.0) / 2); }},
    {"`z^2`", 1, 1, true, [](auto x) { return x[0] * x[0]; }},
    {"an exponential", 1, 1, false, [](auto x) { return -std::log(x[0]); }},
    {"a call at the money", call_price(1), 1, true,
     [](auto x) { return std::max(price(x[0]) - 1, 0.0); }},
    {"a call that pays 1 time in 60", call_price(1.5), 1, true,
     [](auto x) { return std::max(price(x[0]) - 1.5, 0.0); }},
    {"a quarter of a disc", M_PI / 4, 2, false,
     [](auto x) { return step(x[0] * x[0] + x[1] * x[1] < 1); }},
    {"a peak of sigma 0.02 in 2-D", 1, 2, false, [](auto x) { return peak(x, 2, 0.4, 0.02); }}};

const trial hard_trials[] = {
    {"lognormal, sigma 1", std::exp(0.5), 1, true, [](auto x) { return std::exp(x[0]); }},
    {"a call that pays 1 time in 140", call_price(1.6), 1, true,
     [](auto x) { return std::max(price(x[0]) - 1.6, 0.0); }},
    {"Pareto, shape 3", 1.5, 1, false, [](auto x) { return std::pow(x[0], -1 / 3.0); }},
    {"Pareto, shape 1.5", 3, 1, false, [](auto x) { return std::pow(x[0], -1 / 1.5); }},
    {"lognormal, sigma 2.5", std::exp(3.125), 1, true, [](auto x) { return std::exp(2.5 * x[0]); }},
    {"`0.2 * u**-0.8`", 1, 1, false, [](auto x) { return 0.2 * std::pow(x[0], -0.8); }},
    {"`u + (u < 0.002)`", 0.502, 1, false, [](auto x) { return x[0] + step(x[0] < 0.002); }},
    {"`u + (u < 0.33)`", 0.83, 1, false, [](auto x) { return x[0] + step(x[0] < 0.33); }},
    {"an asset-or-nothing call", above(-0.1), 1, true,
     [](auto x) { return price(x[0]) * step(price(x[0]) > 1); }},
    {"an event of 1 in 1,000", 1e-3, 1, false, [](auto x) { return step(x[0] < 1e-3); }},
    {"an event of 1 in 10,000", 1e-4, 1, false, [](auto x) { return step(x[0] < 1e-4); }},
    {"an event of 1.9e-8", above(5.5), 1, true, [](auto x) { return step(x[0] > 5.5); }},
    {"two peaks of sigma 0.02 in 4-D", 2, 4, false,
     [](auto x) { return peak(x, 4, 0.25, 0.02) + peak(x, 4, 0.75, 0.02); }}};

const trial long_trial{"`abs(z1 + z2) / sqrt(2) > 4`, at 2^20", 2 * above(4), 2, true,
    [](auto x) { return step(std::abs(x[0] + x[1]) / std::sqrt(2) > 4); }, 1 << 20};
// clang-format on

/// Prints a cell: the shares of runs that are reliable, and that are reliable and miss.
template <class Run>
void expect_cell(int runs, double truth, double least_reliable, const Run& run) {
  double reliable = 0;
  double wrong = 0;
  for (int seed = 0; seed < runs; ++seed) {
    const mc::statistics found = run(gr::seed{seed})[0];
    EXPECT_EQ(found.reliable, found.doubt.empty());
    reliable += step(found.reliable);
    wrong += step(found.reliable && !(found.low <= truth && truth <= found.high));
  }
  std::printf(" %.0f, %.0f |", 100 * reliable / runs, 100 * wrong / runs);
  EXPECT_GE(reliable / runs, least_reliable);
  EXPECT_LE(wrong / runs, 0.1);
}

void expect_row(int runs, const trial& function, double least_reliable) {
  SCOPED_TRACE(function.name);
  std::printf("| %s |", function.name);
  const auto cell = [&](auto method, const mc::settings& how) {
    expect_cell(runs, function.truth, least_reliable, [&](gr::seed seed) {
      method.key = seed;
      return mc::estimate(gr::on_cpu{1}, method, function, how);
    });
  };
  const auto dimensions = static_cast<u64>(function.dimensions);
  cell(mc::plain<>{}, function.samples);
  cell(mc::antithetic<>{}, function.samples);
  cell(mc::quasi{{}, dimensions}, function.samples);
  cell(mc::adaptive{{}, dimensions}, function.samples);
  mc::settings loose{4 * function.samples};
  loose.target_error = function.truth / 2;
  cell(mc::plain<>{}, loose);
  cell(mc::quasi{{}, dimensions}, loose);
  std::printf("\n");
}

double first_of(gr::generator<> copy) {
  return copy.draw(gr::uniform<double>{});
}

/// Mistakes that only `plain` can make, or that need a setting.
void expect_rows_of_mistakes(int runs) {
  const auto row = [&](const char* name, double truth, const mc::settings& how, auto function) {
    SCOPED_TRACE(name);
    std::printf("| %s |", name);
    expect_cell(runs, truth, 0, [&](gr::seed seed) {
      return mc::estimate(gr::on_cpu{1}, mc::plain{seed}, function, how);
    });
    std::printf("\n");
  };
  row("a source passed by value", 0.5, 1 << 14, [](auto& rng) { return first_of(rng); });
  row("one draw of two from a copy", 1, 1 << 14, [](auto& rng) {
    const double own = rng.draw(gr::uniform<double>{});
    return own + first_of(rng);
  });
  row("`gr::at(rng, step, ...)`", 0, 1 << 14, [](auto& rng) {
    double sum = rng.draw(gr::normal<double>{});
    for (u64 step = 0; step < 4; ++step) sum += gr::at(rng, step, gr::normal<double>{});
    return sum;
  });
  mc::settings how{1 << 14};
  how.controls = {{1, 0.55}};
  row("`e^u`, with a mean of 0.55 stated for `u`", M_E - 1, how, growth{});
}

TEST(coverage, easy_functions_are_reliable_and_right) {
  for (const trial& each : easy_trials) expect_row(200, each, 0.9);
}

TEST(coverage, hard_functions_are_right_or_in_doubt) {
  for (const trial& each : hard_trials) expect_row(200, each, 0);
}

TEST(coverage, mistakes_are_in_doubt) {
  expect_rows_of_mistakes(200);
}

TEST(coverage, DISABLED_of_the_manuals_table) {
  for (const trial& each : easy_trials) expect_row(1000, each, 0.9);
  for (const trial& each : hard_trials) expect_row(1000, each, 0);
  expect_row(200, long_trial, 0);
  expect_rows_of_mistakes(1000);
}

}  // namespace
}  // namespace test
