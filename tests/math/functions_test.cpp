#include <cstdio>

#include "accuracy.hpp"

namespace test {
namespace {

template <class T>
using functions = typed<T>;
TYPED_TEST_SUITE(functions, reals, );

/// For the tests that take the C library's trigonometry for the truth.
template <class T>
class functions_beside_c : public typed<T> {
  void SetUp() override {
#if defined(__MINGW32__)
    GTEST_SKIP() << "MinGW's sin and asin are less accurate than ours; hashes check ours there";
#endif
  }
};
TYPED_TEST_SUITE(functions_beside_c, reals, );

TYPED_TEST(functions_beside_c, stay_within_their_stated_errors) {
  using T = TypeParam;
  auto rng = generator_at({});
  const auto any_real = [&] {
    return gr::lane::as_real(rng.draw(gr::bits<gr::detail::unsigned_like<T>>{}));
  };
  for (const function_case<T>& each : function_cases<T>()) {
    const gr::uniform<T> usual{each.low, each.high};
    double worst = 0;
    for (int i = 0; i < 60000; ++i) {
      const T x =
          i % 3 == 0 ? any_real() : std::ldexp(rng.draw(usual), i % 3 == 1 ? 0 : -(i / 3 % 30));
      const T y = !each.takes_two ? 0
                  : i % 2 == 0    ? rng.draw(usual)
                  : i % 4 == 1    ? any_real()
                                  : std::floor(rng.draw(usual));
      const double error = each.error(x, y);
      ASSERT_LE(error, each.most_ulps) << each.name << std::hexfloat << ' ' << x << ' ' << y;
      worst = std::max(worst, error);
    }
    std::printf("%s: %.2f ulp\n", each.name.c_str(), worst);
  }
}

TYPED_TEST(functions_beside_c, give_what_c_gives_for_zeros_infinities_and_nan) {
  for (const auto& each : function_cases<TypeParam>()) {
    for (const TypeParam x : special_reals<TypeParam>()) {
      for (const TypeParam y : special_reals<TypeParam>()) {
        ASSERT_LE(each.error(x, y), each.most_ulps)
            << each.name << std::hexfloat << ' ' << x << ' ' << y;
      }
    }
  }
  EXPECT_EQ(gr::math::erfc(TypeParam{0}), 1);
  EXPECT_EQ(gr::math::normal_cdf(TypeParam{0}), 0.5);
}

// The error of a power grows with its logarithm, so the hardest are the greatest and the least.
TYPED_TEST(functions, keep_a_power_accurate_to_the_ends_of_the_range) {
  using T = TypeParam;
  const function_case<T> power = function_cases<T>().back();
  const T reach = -std::log(std::numeric_limits<T>::denorm_min());
  auto rng = generator_at({});
  for (int i = 0; i < 100000; ++i) {
    const T x = 1 + std::ldexp(rng.draw(gr::uniform<T>{-0.5, 1}), i % 2 == 0 ? 0 : -(i % 23));
    const T y = rng.draw(gr::uniform<T>{-reach, reach}) / std::log(x);
    ASSERT_LE(power.error(x, y), power.most_ulps) << std::hexfloat << x << ' ' << y;
  }
  for (int n = -20; n <= 20; ++n)
    EXPECT_EQ(gr::math::pow(T{2}, static_cast<T>(n)), std::ldexp(T{1}, n));
  EXPECT_EQ(gr::math::pow(T{-3}, T{3}), -27);
}

TYPED_TEST(functions_beside_c, keep_sines_accurate_beside_their_zeros) {
  using T = TypeParam;
  const auto cases = function_cases<T>();
  // Kahan and McDonald's reals that lie nearest of all to a multiple of pi / 2.
  std::vector<T> hard{static_cast<T>(sizeof(T) == 4 ? std::ldexp(16367173.0, 72)
                                                    : std::ldexp(6381956970095103.0, 797))};
  for (u64 n = 1; n < u64{1} << 40; n += 1 + n / 3000)
    hard.push_back(static_cast<T>(n * std::acos(0.0L)));
  const function_case<T> tangent = function_named<T>("tan");
  for (const T x : hard) {
    ASSERT_LE(tangent.error(x, 0), tangent.most_ulps) << std::hexfloat << x;
    ASSERT_LE(std::max(cases[0].error(x, 0), cases[1].error(x, 0)), cases[0].most_ulps)
        << std::hexfloat << x;
    T sine = 0;
    T cosine = 0;
    gr::math::sincos(x, &sine, &cosine);
    ASSERT_EQ(std::pair(sine, cosine), std::pair(gr::math::sin(x), gr::math::cos(x)));
  }
}

TYPED_TEST(functions, stay_accurate_up_to_overflow_and_underflow) {
  using T = TypeParam;
  const gr::uniform<T> whole_range =
      sizeof(T) == 4 ? gr::uniform<T>{-160, 160} : gr::uniform<T>{-1100, 1100};
  auto rng = generator_at({});
  for (const char* name : {"sinh", "cosh", "exp2", "tgamma", "lgamma"}) {
    const function_case<T> each = function_named<T>(name);
    for (const T x : draws(rng, whole_range, 50000))
      ASSERT_LE(each.error(x, 0), each.most_ulps) << name << ' ' << std::hexfloat << x;
  }
}

// The zeros, poles, ends of domains and changes of method are all at multiples of 1/2.
TYPED_TEST(functions_beside_c, stay_accurate_beside_whole_numbers_and_halves) {
  using T = TypeParam;
  for (const function_case<T>& each : function_cases<T>()) {
    for (int halves = -60; halves <= 60; ++halves) {
      for (int shift = 2; shift <= std::numeric_limits<T>::digits + 1; ++shift) {
        for (const T step : {T{-1.3F}, T{1.3F}}) {
          const T x = static_cast<T>(halves) / 2 + std::ldexp(step, -shift);
          ASSERT_LE(each.error(x, 3), each.most_ulps) << each.name << ' ' << std::hexfloat << x;
        }
      }
    }
  }
}

TYPED_TEST(functions, are_exact_at_powers_of_their_base) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  for (int k = limits::min_exponent - limits::digits; k < limits::max_exponent; ++k) {
    ASSERT_EQ(gr::math::exp2(static_cast<T>(k)), std::ldexp(T{1}, k));
    ASSERT_EQ(gr::math::log2(std::ldexp(T{1}, k)), k);
  }
  for (int k = limits::min_exponent10; k <= limits::max_exponent10; ++k) {
    const std::string power = "1e" + std::to_string(k);
    const auto x = static_cast<T>(sizeof(T) == 4 ? std::stof(power) : std::stod(power));
    ASSERT_EQ(gr::math::log10(x), k);
  }
}

TYPED_TEST(functions, give_exact_roots_at_every_scale) {
  using T = TypeParam;
  using limits = std::numeric_limits<T>;
  for (u64 n = 1; n * n * n >> limits::digits == 0; ++n) {
    ASSERT_EQ(gr::math::cbrt(static_cast<T>(n * n * n)), n);
  }
  for (int m = 2; m < 200; ++m) {
    for (int n = 1; n < m; ++n) {
      ASSERT_EQ(gr::math::hypot(static_cast<T>(m * m - n * n), static_cast<T>(2 * m * n)),
                m * m + n * n);
    }
  }
  for (int k = limits::min_exponent - limits::digits; k < limits::max_exponent - 2; ++k) {
    const T unit = std::ldexp(T{1}, k);
    ASSERT_EQ(gr::math::hypot(3 * unit, -4 * unit), 5 * unit);
    if (k % 3 == 0 && std::isfinite(27 * unit)) {
      ASSERT_EQ(gr::math::cbrt(-27 * unit), std::ldexp(T{-3}, k / 3));
    }
  }
}

TYPED_TEST(functions, give_every_factorial_that_a_real_holds) {
  using T = TypeParam;
  T factorial = 1;
  for (int n = 1; n <= (sizeof(T) == 4 ? 14 : 23); ++n) {
    EXPECT_EQ(gr::math::tgamma(static_cast<T>(n)), factorial) << n;
    factorial *= static_cast<T>(n);
  }
  EXPECT_EQ(gr::math::lgamma(T{1}), 0);
  EXPECT_EQ(gr::math::lgamma(T{2}), 0);
}

TYPED_TEST(functions, give_the_usual_angles) {
  using T = TypeParam;
  const auto pi = static_cast<T>(std::acos(-1.0L));
  EXPECT_EQ(gr::math::acos(T{1}), 0);
  EXPECT_EQ(gr::math::acos(T{0}) * 2, pi);
  EXPECT_EQ(gr::math::acos(T{-1}), pi);
  EXPECT_EQ(gr::math::asin(T{1}) * 2, pi);
  EXPECT_EQ(gr::math::atan(T{1}) * 4, pi);
  EXPECT_EQ(gr::math::atan(std::numeric_limits<T>::infinity()) * 2, pi);
  EXPECT_EQ(gr::math::cosh(T{0}), 1);
  EXPECT_EQ(gr::math::acosh(T{1}), 0);
}

TYPED_TEST(functions, order_reals_as_c_does) {
  using T = TypeParam;
  const auto same = [](T a, T b) { return a == b || (std::isnan(a) && std::isnan(b)); };
  for (const T a : special_reals<T>()) {
    for (const T b : special_reals<T>()) {
      EXPECT_TRUE(same(gr::math::min(a, b), std::fmin(a, b))) << a << ' ' << b;
      EXPECT_TRUE(same(gr::math::max(a, b), std::fmax(a, b))) << a << ' ' << b;
      const gr::strict<T> x = a;
      EXPECT_EQ((std::array{x<b, x> b, x <= b, x >= b, x == b, x != b}),
                (std::array{a<b, a> b, a <= b, a >= b, a == b, a != b}))
          << a << ' ' << b;
    }
  }
  for (const T zero : {T{0}, -T{0}}) {
    EXPECT_TRUE(std::signbit(gr::math::min(zero, -zero)));
    EXPECT_FALSE(std::signbit(gr::math::max(zero, -zero)));
  }
}

TYPED_TEST(functions, are_what_a_strict_calls) {
  using T = TypeParam;
  using S = gr::strict<T>;
  // In the order of function_cases.
  const std::vector<S (*)(S, T)> calls{
      [](S x, T) { return sin(x); },        [](S x, T) { return cos(x); },
      [](S x, T) { return log1p(x); },      [](S x, T) { return expm1(x); },
      [](S x, T) { return tanh(x); },       [](S x, T) { return erfc(x); },
      [](S x, T) { return normal_cdf(x); }, [](S x, T) { return inverse_normal_cdf(x); },
      [](S x, T) { return floor(x); },      [](S x, T) { return abs(x); },
      [](S x, T) { return tan(x); },        [](S x, T) { return asin(x); },
      [](S x, T) { return acos(x); },       [](S x, T) { return atan(x); },
      [](S x, T) { return sinh(x); },       [](S x, T) { return cosh(x); },
      [](S x, T) { return asinh(x); },      [](S x, T) { return acosh(x); },
      [](S x, T) { return atanh(x); },      [](S x, T) { return erf(x); },
      [](S x, T) { return exp2(x); },       [](S x, T) { return log2(x); },
      [](S x, T) { return log10(x); },      [](S x, T) { return cbrt(x); },
      [](S x, T) { return tgamma(x); },     [](S x, T) { return lgamma(x); },
      [](S x, T y) { return hypot(x, y); }, [](S y, T x) { return atan2(y, x); },
      [](S x, T y) { return pow(x, y); }};
  const auto cases = function_cases<T>();
  ASSERT_EQ(calls.size(), cases.size());
  auto rng = generator_at({});
  for (std::size_t i = 0; i < 100 * calls.size(); ++i) {
    std::vector<T> x = draws(rng, gr::uniform<T>{gr::interval::open}, 2);
    x[0] += std::max<T>(cases[i / 100].low, 0);
    ASSERT_EQ(calls[i / 100](x[0], x[1]).value(), cases[i / 100].ours(x[0], x[1]))
        << cases[i / 100].name;
  }
}

TYPED_TEST(functions, of_one_operation_are_a_stricts_operators) {
  using T = TypeParam;
  namespace math = gr::math;
  auto rng = generator_at({});
  for (const T a : draws(rng, gr::uniform<T>{gr::interval::open}, 1000)) {
    const gr::strict<T> x = a;
    gr::strict<T> y = 3;
    y *= x;
    y += 1;
    y /= T(0.1);
    y -= x;
    const std::vector<T> written{y, 2 - x * -x, sqrt(x), min(x, 0.5F), max(0.5F, x), fma(x, a, 1)};
    const std::vector<T> named{math::sub(math::div(math::add(math::mul(T{3}, a), T{1}), T(0.1)), a),
                               math::add(T{2}, math::mul(a, a)),
                               std::sqrt(a),
                               std::min(a, T{0.5}),
                               std::max(a, T{0.5}),
                               math::fma(a, a, T{1})};
    ASSERT_EQ(written, named);
  }
}

TEST(a_using_directive, leaves_the_c_librarys_functions_their_meaning) {
  using namespace gr::math;
  using std::max;
  const volatile double x = 1e22;
  EXPECT_EQ((std::array{sin(x), pow(x, 0.3), floor(x)}),
            (std::array{std::sin(x), std::pow(x, 0.3), std::floor(x)}));
  EXPECT_TRUE(std::isnan(max(std::nan(""), 1.0)));
  static_assert(std::is_same_v<decltype(abs(-1)), int>);
}

static_assert(std::is_same_v<decltype(gr::strict<float>{} * 0.5), gr::strict<float>>);
static_assert(
    std::is_same_v<decltype(gr::strict<float>{} * gr::strict<double>{}), gr::strict<double>>);
static_assert(std::is_same_v<decltype(gr::math::exp(gr::strict<float>{})), gr::strict<float>>);
static_assert(sizeof(gr::strict<float>) == 4 && std::is_trivially_copyable_v<gr::strict<float>>);

}  // namespace
}  // namespace test
