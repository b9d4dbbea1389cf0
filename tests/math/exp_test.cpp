#include "support/exact.hpp"

namespace test {
namespace {

template <class T>
using exponential_function = typed<T>;
TYPED_TEST_SUITE(exponential_function, reals, );

TYPED_TEST(exponential_function, is_within_2_ulp_down_to_the_subnormals) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  const gr::uniform<T> range{std::log(limits::denorm_min()), std::log(limits::max()) - T(0.001)};
  auto rng = generator_at({});
  double worst = 0;
  for (int i = 0; i < 300000; ++i) {
    const T x = std::ldexp(rng.draw(range), i % 2 == 0 ? 0 : -(i / 2 % 40));
    const auto exact = std::exp(wider<T>{x});
    worst =
        std::max(worst, ulps(gr::math::exp(x), exact, std::max<wider<T>>(exact, limits::min())));
  }
  EXPECT_LT(worst, 2);
}

TYPED_TEST(exponential_function, gives_the_bits_of_its_general_form_on_its_short_path) {
  using T = TypeParam;
  const T edge = sizeof(T) == 4 ? 87 : 708;
  auto rng = generator_at({});
  for (int i = 0; i < 300000; ++i) {
    const T x =
        rng.draw(i % 2 == 0 ? gr::uniform<T>{-edge, edge} : gr::uniform<T>{edge - 2, edge + 2});
    ASSERT_EQ(gr::math::exp(x), gr::detail::exp_times(T{1}, x)) << x;
    ASSERT_EQ(gr::math::exp(-x), gr::detail::exp_times(T{1}, -x)) << -x;
  }
}

TYPED_TEST(exponential_function, has_the_usual_special_values) {
  using T = TypeParam;
  const T infinity = std::numeric_limits<T>::infinity();
  EXPECT_EQ(gr::math::exp(T{0}), 1);
  for (const T large : {T{1000}, T(1e30), infinity}) {
    EXPECT_EQ(gr::math::exp(large), infinity);
    EXPECT_EQ(gr::math::exp(-large), 0);
  }
  EXPECT_TRUE(std::isnan(gr::math::exp(std::numeric_limits<T>::quiet_NaN())));
}

}  // namespace
}  // namespace test
