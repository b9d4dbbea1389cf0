// The laws that map one input, against the C library in a wider type.
#include <algorithm>

#include "support/exact.hpp"

namespace test {
namespace {

template <class T>
using inversion = typed<T>;
TYPED_TEST_SUITE(inversion, reals, );

TYPED_TEST(inversion, is_within_6_ulp_of_the_quantile) {
  using T = TypeParam;
  using word = typename gr::detail::real_format<T>::word;
  using W = wider<word>;
  std::array<double, 11> worst{};
  const auto note = [&](int law, T value, W exact, W scale) {
    worst.at(law) = std::max(worst.at(law), ulps(value, exact, std::abs(scale)));
  };
  const W pi = std::acos(W{-1});
  for (const word w : searching_words<word>(20000)) {
    const W sign = w < ~w ? -1 : 1;
    const W depth = distance_from_end(w);
    const W tangent = depth < 0.25 ? 1 / std::tan(pi * depth) : std::tan(pi * (W{0.5} - depth));
    note(0, gr::cauchy<T>{}(w), sign * tangent, tangent);
    const W laplace = -std::log(2 * depth - distance_from_end(word{0}));
    note(1, gr::laplace<T>{}(w), sign * laplace, std::max<W>(laplace, 1));
    const W gumbel = -std::log(exact_exponential(static_cast<word>(~w)));
    note(2, gr::gumbel<T>{}(w), gumbel, std::max<W>(std::abs(gumbel), 1));
    const W weibull = std::sqrt(exact_exponential(w));
    note(3, gr::weibull<T>{2}(w), weibull, weibull * std::max<W>(std::abs(std::log(weibull)), 1));
    const W lognormal = std::exp(W{gr::normal<T>{}(w)});
    note(4, gr::lognormal<T>{}(w), lognormal, lognormal);
    const W logistic = std::log1p((1 - 2 * depth) / depth);
    note(5, gr::logistic<T>{}(w), sign * logistic, logistic);
    const W rayleigh = std::sqrt(2 * exact_exponential(w));
    note(6, gr::rayleigh<T>{}(w), rayleigh, rayleigh);
    const W pareto = std::expm1(exact_exponential(w) / 2);
    note(7, gr::pareto<T>{2}(w), pareto, pareto * std::max<W>(std::log(pareto), 1));
    const W power = std::exp(-exact_exponential(static_cast<word>(~w)) / 2);
    note(8, gr::power<T>{2}(w), power, power * std::max<W>(-std::log(power), 1));
    note(9, gr::triangular<T>{-1, 0, 1}(w), sign * (1 - std::sqrt(2 * depth)), 1);
    const auto u = gr::detail::fold(w);
    const W angle = std::atan2(W{u.from_end}, W{u.from_middle});
    note(10, gr::detail::angle_of(u.from_middle, u.from_end), angle, angle);

    ASSERT_EQ(gr::logistic<T>{}(w), -gr::logistic<T>{}(static_cast<word>(~w)));
    ASSERT_EQ(gr::cauchy<T>{}(w), -gr::cauchy<T>{}(static_cast<word>(~w)));
    ASSERT_EQ(gr::laplace<T>{}(w), -gr::laplace<T>{}(static_cast<word>(~w)));
  }
  for (const double error : worst) EXPECT_LT(error, 6) << &error - worst.data();
}

}  // namespace
}  // namespace test
