// What every law owes. fill/conformance_test.cpp adds that fills equal draws and the known answers.
#include <algorithm>
#include <cmath>

#include "laws.hpp"
#include "support/back_ends.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

using conformance = testing::TestWithParam<std::string>;
FOR_EACH_LAW(conformance);

constexpr std::size_t sample_size = 400000;

TEST_P(conformance, fits_its_law) {
  for (const law_case& each : cases_labelled(GetParam())) {
    for (const std::string& engine : engine_names()) {
      for (const recipe& what : each.recipes(engine)) {
        EXPECT_GT(goodness_of_fit(what, each.exact, sample_size), alarm_level) << what.name();
      }
    }
  }
}

TEST_P(conformance, does_not_fit_when_bent) {
  for (const law_case& each : cases_labelled(GetParam())) {
    const recipe what = each.recipes().front();
    // One value in sixteen becomes the least of the sixteen, or the greatest if most are the least.
    const std::vector<double> usual = what.numbers({}, 1000);
    const bool upward =
        std::count(usual.begin(), usual.end(), *std::min_element(usual.begin(), usual.end())) > 500;
    const auto bend = [upward](std::vector<double>& values) {
      for (auto value = values.begin(); values.end() - value >= 16; value += 16) {
        const auto [least, greatest] = std::minmax_element(value, value + 16);
        *value = upward ? *greatest : *least;
      }
    };
    EXPECT_LT(goodness_of_fit(what, each.exact, sample_size, bend), alarm_level) << what.name();
  }
}

TEST_P(conformance, has_independent_neighbours) {
  // Of the law's cases, the middle one is seldom so extreme that nearly all its values are equal.
  const std::vector<law_case> cases = cases_labelled(GetParam());
  const recipe what = cases.at(GetParam() == "bernoulli" ? 0 : cases.size() / 2).recipes().back();
  const std::vector<double> values = what.numbers({}, 200000);
  std::array<std::vector<double>, 2> sides;
  for (std::size_t i = 0; i < values.size(); ++i) sides.at(i % 2).push_back(values[i]);
  EXPECT_GT(independence(sides[0], sides[1]), alarm_level) << what.name();
  for (std::size_t i = 0; i < sides[0].size(); i += 20) sides[1][i] = sides[0][i];
  EXPECT_LT(independence(sides[0], sides[1]), alarm_level) << "bent " << what.name();
}

/// Every choice of all zeros, all ones and the two middles, for each pair of words and each word.
std::vector<u32> extreme_words(u64 words) {
  const std::array<std::array<u32, 2>, 4> pairs{
      {{0, 0}, {~0U, ~0U}, {1U << 31, 0}, {~0U >> 1, ~0U}}};
  std::vector<u32> script;
  for (u64 choice = 0; choice < 256; ++choice) {
    for (u64 i = 0; i < words; ++i) script.push_back(pairs.at(choice >> i / 2 * 2 & 3).at(i % 2));
    for (u64 i = 0; i < words; ++i) script.push_back(pairs.at(choice >> i % 4 * 2 & 3)[0]);
  }
  return script;
}

TEST_P(conformance, stays_finite_and_in_range_on_extreme_words) {
  for (const law_case& each : cases_labelled(GetParam())) {
    for (const gr::catalogue::entry& listed : gr::catalogue::entries()) {
      const recipe what{each.law, listed.type, each.parameters};
      const bool other_range = each.types != "reals" && listed.type != each.types;
      if (listed.name != each.law || other_range || what.fault() != nullptr) continue;
      for (const u64 bits : what.scripted(extreme_words(subject_of(what).words))) {
        const double x = what.number(bits);
        ASSERT_TRUE(std::isfinite(x) && each.exact.least <= x && x <= each.exact.most)
            << what.name() << " gave " << x;
      }
    }
  }
}

TEST(gamma, gives_the_smallest_normal_float_for_what_underflows) {
  const std::vector<double> values = recipe{"gamma", "f32", {{0.001, 1}}}.numbers({}, 100000);
  const double least = std::numeric_limits<float>::min();
  EXPECT_EQ(*std::min_element(values.begin(), values.end()), least);
  // P(x < least) is least^shape / Gamma(shape + 1).
  EXPECT_NEAR(std::count(values.begin(), values.end(), least), 91690, 450);
}

TEST(poisson, fits_over_ten_million_draws) {
  for (const law_case& each : cases_labelled("poisson")) {
    if (each.parameters[0] < 63 || each.parameters[0] > 1e10) continue;
    const recipe what = each.recipes().front();
    EXPECT_GT(goodness_of_fit(what, each.exact, 10000000), alarm_level) << what.name();
  }
}

TEST(poisson, cannot_be_passed_off_by_a_rounded_normal) {
  const auto to_whole = [](std::vector<double>& values) {
    for (double& value : values) value = std::round(value);
  };
  for (const law_case& each : cases_labelled("poisson")) {
    if (each.parameters[0] != 1000) continue;
    const recipe impostor{"normal", "f64", {{1000, std::sqrt(1000)}}};
    EXPECT_LT(goodness_of_fit(impostor, each.exact, 10000000, to_whole), alarm_level);
    return;
  }
  FAIL() << "there is no case with a mean of 1000";
}

}  // namespace
}  // namespace test
