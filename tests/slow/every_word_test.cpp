// All 2^32 inputs of the f32 distributions, in scalar code and in each instruction set.
#include <cstring>
#include <fill/cpu/isa_loops.hpp>
#include <fill/cpu/parallel.hpp>
#include <iostream>
#include <numeric>

#include "support/exact.hpp"

namespace test {
namespace {

constexpr u32 piece = 1 << 16;

/// The largest measure(first word, values) over all pieces of the range.
template <class Distribution, class Measure>
double worst_over_every_word(const Distribution& law, const Measure& measure) {
  using value = typename Distribution::result_type;
  constexpr int index = gr::detail::listed_as<Distribution>;
  const std::vector<gr::isa> sets = gr::available_isas();
  std::vector<double> worst(piece);
  gr::detail::run_tasks(gr::available_threads(), piece, [&](u64 task) {
    std::vector<u32> words(piece);
    std::iota(words.begin(), words.end(), static_cast<u32>(task * piece));
    std::vector<value> values(piece);
    std::vector<value> others(piece);
    std::transform(words.begin(), words.end(), values.begin(), law);
    for (const gr::isa set : sets) {
      if (set == gr::isa::scalar) continue;
      gr::detail::loops_for(set).maps[index](&law, words.data(), others.data(), piece,
                                             sizeof(value), nullptr);
      // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): equal bits are the point
      EXPECT_EQ(std::memcmp(others.data(), values.data(), piece * sizeof(value)), 0);
    }
    worst[task] = measure(words.front(), values);
  });
  return *std::max_element(worst.begin(), worst.end());
}

// The exact quantile is monotone, so in a run of equal values the error is largest at an end.
template <class Error>
auto at_ends_of_runs(Error error) {
  return [error](u32 first, const std::vector<float>& values) {
    double worst = 0;
    for (u32 i = 0; i < piece; ++i) {
      if (i == 0 || i == piece - 1 || values[i] != values[i - 1] || values[i] != values[i + 1]) {
        worst = std::max(worst, error(values[i], first + i));
      }
    }
    return worst;
  };
}

TEST(every_word, gives_a_normal_within_4_ulp) {
  const double worst =
      worst_over_every_word(gr::normal<float>{}, at_ends_of_runs(normal_error<float, u32>));
  std::cout << "worst error: " << worst << " ulp\n";
  EXPECT_LT(worst, 4);
}

TEST(every_word, gives_an_exponential_within_4_ulp) {
  const double worst = worst_over_every_word(gr::exponential<float>{},
                                             at_ends_of_runs(exponential_error<float, u32>));
  std::cout << "worst error: " << worst << " ulp\n";
  EXPECT_LT(worst, 4);
}

TEST(every_word, gives_a_uniform_inside_its_interval) {
  const auto expect_within = [](const auto& law, float least, float most) {
    const auto outside = [=](u32 /*first*/, const auto& values) {
      return static_cast<double>(std::count_if(
          values.begin(), values.end(), [=](float x) { return !(least <= x && x <= most); }));
    };
    EXPECT_EQ(worst_over_every_word(law, outside), 0);
  };
  const float above_0 = std::numeric_limits<float>::denorm_min();
  const float below_1 = std::nextafter(1.0F, 0.0F);
  expect_within(gr::uniform<float>{}, 0, below_1);
  expect_within(gr::uniform<float>{gr::interval::open}, above_0, below_1);
  expect_within(gr::uniform<float>{gr::interval::open_closed}, above_0, 1);
  expect_within(gr::uniform<float>{1, std::nextafter(1.0F, 2.0F)}, 1, 1);
  expect_within(gr::uniform<gr::f16>{0, 4}, 0, 4 - 0x1p-9F);
  expect_within(gr::uniform<gr::bf16>{0, 4}, 0, 4 - 0x1p-6F);
}

}  // namespace
}  // namespace test
