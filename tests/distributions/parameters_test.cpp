#include <gridrand/fill.hpp>

#include "support/exact.hpp"

namespace test {
namespace {

template <class Distribution>
void expect_refused(const Distribution& law, const std::string& cause) {
  using T = typename Distribution::result_type;
  auto rng = generator_at({});
  T out = 7;
  EXPECT_TRUE(mentions(
      message_of<std::invalid_argument>([&] { gr::fill(gr::on_cpu{}, rng, law, &out, 1); }),
      cause));
  EXPECT_EQ(out, 7);
  EXPECT_EQ(rng.position(), 0U);

  EXPECT_EQ(gr::lane::as_bits(rng.draw(law)), gr::detail::real_format<T>::sign - 1);
  EXPECT_EQ(rng.position(), u64{gr::words_per_value<Distribution>});
}

template <class Distribution>
void expect_finite_at_both_ends(const Distribution& law) {
  using word = typename Distribution::input_type;
  EXPECT_EQ(law.check(), nullptr);
  EXPECT_TRUE(std::isnormal(law(word{0})));
  EXPECT_TRUE(std::isnormal(law(~word{0})));
}

template <class T>
using parameters = typed<T>;
TYPED_TEST_SUITE(parameters, reals, );

TYPED_TEST(parameters, that_are_not_finite_stop_a_fill_and_make_a_draw_nan) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  for (const T bad :
       {limits::quiet_NaN(), -limits::quiet_NaN(), limits::infinity(), -limits::infinity()}) {
    expect_refused(gr::uniform<T>{bad, 1}, "low");
    expect_refused(gr::uniform<T>{0, bad}, "high");
    expect_refused(gr::normal<T>{bad, 1}, "mean must be from");
    expect_refused(gr::normal<T>{0, bad}, "stddev must be from");
    expect_refused(gr::exponential<T>{bad}, "rate must be from");
  }
}

TYPED_TEST(parameters, out_of_range_do_too) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  expect_refused(gr::uniform<T>{2, 1}, "low must be below high");
  expect_refused(gr::uniform<T>{1, 1}, "low must be below high");
  expect_refused(gr::uniform<T>{1, 1 + limits::epsilon(), gr::interval::open}, "a value in");
  expect_refused(gr::uniform<T>{-limits::max(), limits::max()}, "high - low");
  expect_refused(gr::normal<T>{0, -1}, "stddev");
  expect_refused(gr::normal<T>{0, limits::max()}, "stddev");
  for (const T rate : {T{0}, T{-1}, limits::denorm_min(), limits::max()}) {
    expect_refused(gr::exponential<T>{rate}, "rate");
  }
}

TEST(parameter_limits, keep_every_value_finite) {
  expect_finite_at_both_ends(gr::normal<float>{1e38F, 1e37F});
  expect_finite_at_both_ends(gr::normal<double>{-1e308, 1e306});
  expect_finite_at_both_ends(gr::normal<double>{3, 0});
  expect_finite_at_both_ends(gr::exponential<float>{1e-36F});
  expect_finite_at_both_ends(gr::exponential<float>{1e27F});
  expect_finite_at_both_ends(gr::exponential<double>{1e-306});
  expect_finite_at_both_ends(gr::exponential<double>{1e287});
}

}  // namespace
}  // namespace test
