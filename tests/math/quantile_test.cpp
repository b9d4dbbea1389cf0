// A sample of words for each type. slow/every_word_test.cpp has all of f32's.
#include <iostream>

#include "support/exact.hpp"

namespace test {
namespace {

using gr::math::exponential_quantile;
using gr::math::normal_quantile;

template <class U>
using quantile = typed<U>;
using inputs = testing::Types<u32, u64>;
TYPED_TEST_SUITE(quantile, inputs, );

template <class U, class Error>
double worst_error(Error error) {
  double worst = 0;
  for (const U word : searching_words<U>(300000)) worst = std::max(worst, error(word));
  std::cout << "worst error: " << worst << " ulp\n";
  return worst;
}

TYPED_TEST(quantile, normal_is_within_4_ulp) {
  EXPECT_LT(worst_error<TypeParam>([](auto w) { return normal_error(normal_quantile(w), w); }), 4);
}

TYPED_TEST(quantile, exponential_is_within_4_ulp) {
  EXPECT_LT(
      worst_error<TypeParam>([](auto w) { return exponential_error(exponential_quantile(w), w); }),
      4);
}

TYPED_TEST(quantile, the_error_measures_see_a_bent_value) {
  const auto word = static_cast<TypeParam>(top) / 10 * 9;
  const auto bend = [](auto x) { return gr::lane::as_real(gr::lane::as_bits(x) + 8); };
  EXPECT_GT(normal_error(bend(normal_quantile(word)), word), 4);
  EXPECT_GT(normal_error(-normal_quantile(word), word), 4);
  EXPECT_GT(exponential_error(bend(exponential_quantile(word)), word), 4);
}

TYPED_TEST(quantile, normal_is_odd_and_neither_is_ever_zero) {
  for (const TypeParam word : searching_words<TypeParam>(100000)) {
    const auto complement = static_cast<TypeParam>(~word);
    ASSERT_EQ(normal_quantile(complement), -normal_quantile(word)) << word;
    ASSERT_GT(normal_quantile(std::max(word, complement)), 0) << word;
    ASSERT_GT(exponential_quantile(word), 0) << word;
  }
}

TEST(quantile_tails, reach_as_far_as_documented) {
  EXPECT_NEAR(normal_quantile(~u32{0}), 6.338, 0.001);
  EXPECT_NEAR(normal_quantile(top), 9.155, 0.001);
  EXPECT_EQ(exponential_quantile(u32{0}), 0x1p-33F);
  EXPECT_EQ(exponential_quantile(u64{0}), 0x1p-65);
  EXPECT_NEAR(exponential_quantile(~u32{0}), 22.874, 0.001);
  EXPECT_NEAR(exponential_quantile(top), 45.055, 0.001);
}

}  // namespace
}  // namespace test
