#include "support/exact.hpp"

namespace test {
namespace {

template <class T>
using logarithm = typed<T>;
TYPED_TEST_SUITE(logarithm, reals, );

TYPED_TEST(logarithm, is_within_2_ulp) {
  using T = TypeParam;
  using format = gr::detail::real_format<T>;
  using word = typename format::word;
  chance random;
  double worst = 0;
  for (int i = 0; i < 600000; ++i) {
    // In turn: any magnitude, the subnormals, and either side of 1.
    const auto small = static_cast<word>(random.any()) >> (8 + random.below(format::width - 8));
    const std::array<word, 4> choices{static_cast<word>(random.below(format::infinity)), small,
                                      format::one + small, format::one - small};
    const T x = gr::lane::as_real(choices.at(i % 4));
    if (x == 0 || x == 1) continue;
    const auto exact = std::log(wider<T>{x});
    worst = std::max(worst, ulps(gr::math::log(x), exact, exact));
  }
  EXPECT_LT(worst, 2);
}

TYPED_TEST(logarithm, has_the_usual_special_values) {
  using T = TypeParam;
  const T infinity = std::numeric_limits<T>::infinity();
  EXPECT_EQ(gr::math::log(T{1}), 0);
  EXPECT_EQ(gr::math::log(T{0}), -infinity);
  EXPECT_EQ(gr::math::log(-T{0}), -infinity);
  EXPECT_EQ(gr::math::log(infinity), infinity);
  for (const T x : {T{-1}, -infinity, std::numeric_limits<T>::quiet_NaN()}) {
    EXPECT_TRUE(std::isnan(gr::math::log(x)));
  }
}

}  // namespace
}  // namespace test
