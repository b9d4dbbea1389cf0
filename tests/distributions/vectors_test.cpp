// Dirichlet, the multinomial law and the sphere, each by the laws of its parts.
#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/binomial.hpp>
#include <cmath>
#include <numeric>

#include "support/common.hpp"
#include "support/statistics.hpp"

namespace test {
namespace {

constexpr int vectors_drawn = 100000;

distribution_function beta_cdf(double a, double b) {
  return [law = boost::math::beta_distribution<>{a, b}](double x) { return cdf(law, x); };
}

template <class T>
using dirichlet = typed<T>;
TYPED_TEST_SUITE(dirichlet, reals, );

TYPED_TEST(dirichlet, has_beta_shares_that_add_up_to_1) {
  using T = TypeParam;
  auto rng = generator_at({});
  const std::array<T, 3> shapes{0.5, 2, 7};
  std::vector<double> first;
  std::vector<double> second_of_the_rest;
  for (int i = 0; i < vectors_drawn; ++i) {
    std::array<T, 3> x{};
    rng.draw(gr::dirichlet<T>{shapes.data(), 3}, x.data());
    ASSERT_NEAR(x[0] + x[1] + x[2], 1, 4 * std::numeric_limits<T>::epsilon());
    first.push_back(x[0]);
    second_of_the_rest.push_back(x[1] / (x[1] + x[2]));
  }
  EXPECT_EQ(rng.position(), u64{vectors_drawn} * 3 * gr::words_per_value<gr::gamma<T>>);
  EXPECT_GT(fit(first, beta_cdf(0.5, 9), false), alarm_level);
  EXPECT_GT(fit(second_of_the_rest, beta_cdf(2, 7), false), alarm_level);
  EXPECT_GT(independence(first, second_of_the_rest), alarm_level);
  EXPECT_LT(fit(first, beta_cdf(0.53, 9), false), alarm_level);
}

TYPED_TEST(dirichlet, of_a_million_shares_adds_up_to_1) {
  auto rng = generator_at({});
  const std::vector<TypeParam> shapes(1000000, 1e6);
  std::vector<TypeParam> x(shapes.size());
  rng.draw(gr::dirichlet<TypeParam>{shapes.data(), static_cast<int>(x.size())}, x.data());
  EXPECT_NEAR(std::accumulate(x.begin(), x.end(), 0.0), 1, 2e-7);
}

TYPED_TEST(dirichlet, of_tiny_shapes_has_no_false_modes) {
  using T = TypeParam;
  for (const T shape : {T(0.01), T(0.001)}) {
    auto rng = generator_at({});
    const std::array<T, 3> shapes{shape, shape, shape};
    const auto cdf = beta_cdf(shape, 2 * shape);
    // Below the thirds, round the thirds and halves, and above them.
    const std::vector<double> expected{cdf(0.3), cdf(0.55) - cdf(0.3), 1 - cdf(0.55)};
    std::vector<double> counts(3);
    std::vector<double> without_logarithms(3);
    for (int i = 0; i < 2 * vectors_drawn; ++i) {
      std::array<T, 3> x{};
      rng.draw(gr::dirichlet<T>{shapes.data(), 3}, x.data());
      ++counts[x[0] < 0.3 ? 0 : x[0] < 0.55 ? 1 : 2];
      for (T& each : x) each = rng.draw(gr::gamma<float>{static_cast<float>(shape)});
      const T share = x[0] / (x[0] + x[1] + x[2]);
      ++without_logarithms[share < 0.3 ? 0 : share < 0.55 ? 1 : 2];
    }
    EXPECT_GT(chi_square(counts, expected), alarm_level) << shape;
    EXPECT_LT(chi_square(without_logarithms, expected), alarm_level) << shape;
  }
}

TYPED_TEST(dirichlet, with_a_bad_shape_is_all_nan_and_takes_its_words) {
  auto rng = generator_at({});
  const std::array<TypeParam, 2> shapes{1, std::numeric_limits<TypeParam>::quiet_NaN()};
  std::array<TypeParam, 2> x{};
  rng.draw(gr::dirichlet<TypeParam>{shapes.data(), 2}, x.data());
  EXPECT_TRUE(std::isnan(x[0]) && std::isnan(x[1]));
  EXPECT_EQ(rng.position(), 2U * gr::words_per_value<gr::gamma<TypeParam>>);
}

TEST(multinomial, has_binomial_counts_that_add_up_to_the_trials) {
  const auto expect_binomials = [](u64 trials, const std::vector<double>& weights, double total) {
    auto rng = generator_at({});
    std::vector<std::vector<double>> samples(weights.size());
    std::vector<u64> counts(weights.size());
    for (int i = 0; i < vectors_drawn / 2; ++i) {
      rng.draw(gr::multinomial<u64>{trials, weights.data(), static_cast<int>(counts.size())},
               counts.data());
      ASSERT_EQ(std::accumulate(counts.begin(), counts.end(), u64{0}), trials);
      for (std::size_t j = 0; j < counts.size(); ++j)
        samples[j].push_back(static_cast<double>(counts[j]));
    }
    for (std::size_t j = 0; j < weights.size(); ++j) {
      const auto law = [&](double p) {
        return [exact = boost::math::binomial_distribution<long double>(trials, p)](double k) {
          return k < 0 ? 0 : static_cast<double>(cdf(exact, k));
        };
      };
      if (weights[j] == 0) {
        EXPECT_EQ(samples[j], std::vector<double>(samples[j].size()));
      } else if (weights[j] < 0.9 * total) {
        EXPECT_GT(fit(samples[j], law(weights[j] / total), true), alarm_level) << j;
        EXPECT_LT(fit(samples[j], law(1.05 * weights[j] / total), true), alarm_level) << j;
      }
    }
  };
  expect_binomials(100, {0, 2, 7, 0, 1, 0}, 10);
  expect_binomials(1000000000000000, {1, 3e-15, 2e-15}, 1);
}

TEST(multinomial, with_bad_weights_or_too_many_trials_is_all_ones_and_takes_its_words) {
  for (const auto& [trials, weight] :
       {std::pair{5, 0.0}, {5, -1.0}, {5, std::nan("")}, {256, 1.0}, {-1, 1.0}}) {
    auto rng = generator_at({});
    const std::array<double, 2> weights{0, weight};
    std::array<u8, 2> counts{};
    rng.draw(gr::multinomial<u8>{trials, weights.data(), 2}, counts.data());
    EXPECT_EQ(counts, (std::array<u8, 2>{255, 255}));
    EXPECT_EQ(rng.position(), 8U);
  }
}

template <class T>
using sphere = typed<T>;
TYPED_TEST_SUITE(sphere, reals, );

TYPED_TEST(sphere, has_length_1_and_no_favoured_direction) {
  using T = TypeParam;
  for (const int dimensions : {2, 3, 10}) {
    auto rng = generator_at({});
    std::vector<T> x(dimensions);
    std::vector<double> along_an_axis;
    std::vector<double> along_a_diagonal;
    std::vector<double> from_a_cube;
    const auto share = [](double height) { return std::clamp((height + 1) / 2, 0.0, 1.0); };
    const auto length = [&] {
      return std::sqrt(std::inner_product(x.begin(), x.end(), x.begin(), 0.0));
    };
    for (int i = 0; i < vectors_drawn; ++i) {
      rng.draw(gr::on_sphere<T>{dimensions}, x.data());
      ASSERT_NEAR(length(), 1, 4 * std::numeric_limits<T>::epsilon());
      along_an_axis.push_back(share(x.back()));
      along_a_diagonal.push_back(share((x[0] + x[1]) / std::sqrt(2)));
      for (T& each : x) each = rng.draw(gr::uniform<T>{-1, 1});
      from_a_cube.push_back(share(x[0] / length()));
    }
    const auto cdf = beta_cdf((dimensions - 1) / 2.0, (dimensions - 1) / 2.0);
    EXPECT_GT(fit(along_an_axis, cdf, false), alarm_level) << dimensions;
    EXPECT_GT(fit(along_a_diagonal, cdf, false), alarm_level) << dimensions;
    EXPECT_LT(fit(from_a_cube, cdf, false), alarm_level) << dimensions;
  }
}

}  // namespace
}  // namespace test
