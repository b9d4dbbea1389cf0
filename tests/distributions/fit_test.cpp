// That each distribution, with its parameters, follows the law that its name promises.
#include <algorithm>
#include <cmath>

#include "support/common.hpp"

namespace test {
namespace {

// Kolmogorov's statistic passes this once in 200,000 fair trials.
constexpr double threshold = 2.54;

template <class Distribution, class Cdf>
double kolmogorov(const Distribution& law, Cdf cdf) {
  constexpr double count = 200000;
  auto rng = generator_at({});
  auto values = draws(rng, law, static_cast<std::size_t>(count));
  std::sort(values.begin(), values.end());
  double widest = 0;
  double below = 0;
  for (const auto value : values) {
    const double p = cdf(static_cast<double>(value));
    widest = std::max({widest, p - below / count, (below + 1) / count - p});
    ++below;
  }
  return widest * std::sqrt(count);
}

template <class T>
using fit = typed<T>;
TYPED_TEST_SUITE(fit, reals, );

TYPED_TEST(fit, of_uniform) {
  const auto cdf = [](double x) { return (x + 2) / 5; };
  EXPECT_LT(kolmogorov(gr::uniform<TypeParam>{-2, 3}, cdf), threshold);
  EXPECT_GT(kolmogorov(gr::uniform<TypeParam>{-2, 3.0625}, cdf), threshold);
}

TYPED_TEST(fit, of_normal) {
  const auto cdf = [](double x) { return std::erfc((5 - x) / 3 / std::sqrt(2)) / 2; };
  EXPECT_LT(kolmogorov(gr::normal<TypeParam>{5, 3}, cdf), threshold);
  EXPECT_GT(kolmogorov(gr::normal<TypeParam>{5, 3.125}, cdf), threshold);
}

TYPED_TEST(fit, of_exponential) {
  const auto cdf = [](double x) { return -std::expm1(-4 * x); };
  EXPECT_LT(kolmogorov(gr::exponential<TypeParam>{4}, cdf), threshold);
  EXPECT_GT(kolmogorov(gr::exponential<TypeParam>{4.125}, cdf), threshold);
}

TEST(bits, keep_the_top_of_a_word_and_put_the_high_word_first) {
  const std::vector<u32> words = next_words(generator_at({}), 4);
  auto rng = generator_at({});
  EXPECT_EQ(rng.draw(gr::bits<u8>{}), words[0] >> 24);
  EXPECT_EQ(rng.draw(gr::bits<u64>{}), u64{words[1]} << 32 | words[2]);
  EXPECT_EQ(rng.draw(gr::bits<>{}), words[3]);
}

}  // namespace
}  // namespace test
