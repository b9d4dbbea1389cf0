// A law joins the conformance suite with a line in law_cases(). The parameters lie on both sides of
// each place where a sampler changes its method, and at its limits.
#include <boost/math/distributions/beta.hpp>
#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/cauchy.hpp>
#include <boost/math/distributions/chi_squared.hpp>
#include <boost/math/distributions/exponential.hpp>
#include <boost/math/distributions/extreme_value.hpp>
#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/gamma.hpp>
#include <boost/math/distributions/geometric.hpp>
#include <boost/math/distributions/laplace.hpp>
#include <boost/math/distributions/logistic.hpp>
#include <boost/math/distributions/lognormal.hpp>
#include <boost/math/distributions/negative_binomial.hpp>
#include <boost/math/distributions/non_central_chi_squared.hpp>
#include <boost/math/distributions/non_central_f.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/poisson.hpp>
#include <boost/math/distributions/rayleigh.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <boost/math/distributions/triangular.hpp>
#include <boost/math/distributions/weibull.hpp>
#include <known_answers/host.hpp>

#include "laws.hpp"
#include "own_references.hpp"

namespace test {
namespace {

namespace bm = boost::math;
using wide = long double;

constexpr double infinity = HUGE_VAL;
constexpr double above_0 = std::numeric_limits<double>::min();

template <template <class, class> class Law, class... Parameters>
reference from_boost(double least, double most, Parameters... parameters) {
  // x86's precision everywhere: aarch64's 113 bits take some series more terms than Boost allows.
  const Law<wide, bm::policies::policy<bm::policies::digits2<64>>> law(parameters...);
  return {[law](wide x) { return cdf(law, x); }, least, most};
}

/// Boost's series give up on huge shapes and means. There the normal law is off by under 1e-7.
reference nearly_normal(double mean, double variance, double least) {
  return from_boost<bm::normal_distribution>(least, infinity, mean, std::sqrt(variance));
}

law_case even(double low, double high, const char* type) {
  return {"integers",
          {{low, high}},
          {[=](wide x) { return (x - low + 1) / (wide{high} - low + 1); }, low, high},
          type};
}

law_case bits_case(double most, const char* type) {
  return {"bits", {}, even(0, most, type).exact, type};
}

law_case uniform_case(double low, double high, gr::interval ends, const char* types = "reals") {
  return {"uniform",
          {{low, high, static_cast<double>(ends)}},
          {[=](wide x) { return (x - low) / (high - low); }, low, high},
          types};
}

law_case normal_case(double mean, double stddev, const char* types = "reals") {
  return {"normal",
          {{mean, stddev}},
          from_boost<bm::normal_distribution>(-infinity, infinity, mean, stddev),
          types};
}

law_case truncated(double mean, double stddev, double low, double high,
                   const char* types = "reals") {
  // Measured in the tail that the interval leans to, where the small probabilities are exact.
  const wide side = high - mean < mean - low ? 1 : -1;
  const auto tail = [=](wide x) {
    return cdf(bm::normal_distribution<wide>{}, side * (x - mean) / stddev);
  };
  return {"truncated-normal",
          {{mean, stddev, low, high}},
          {[=](wide x) { return (tail(x) - tail(low)) / (tail(high) - tail(low)); }, low, high},
          types};
}

law_case gamma_case(double shape, double scale) {
  return {"gamma",
          {{shape, scale}},
          from_boost<bm::gamma_distribution>(above_0, infinity, shape, scale)};
}

law_case beta_case(double a, double b) {
  return {"beta", {{a, b}}, from_boost<bm::beta_distribution>(above_0, 1 - 0x1p-53, a, b)};
}

law_case chi_squared_case(double df) {
  return {"chi-squared", {{df}}, from_boost<bm::chi_squared_distribution>(above_0, infinity, df)};
}

law_case student_case(double df) {
  return {"student-t", {{df}}, from_boost<bm::students_t_distribution>(-infinity, infinity, df)};
}

law_case fisher_case(double df1, double df2) {
  return {
      "fisher-f", {{df1, df2}}, from_boost<bm::fisher_f_distribution>(above_0, infinity, df1, df2)};
}

law_case weibull_case(double shape, double scale) {
  return {"weibull",
          {{shape, scale}},
          from_boost<bm::weibull_distribution>(above_0, infinity, shape, scale)};
}

law_case triangular_case(double left, double mode, double right) {
  return {"triangular",
          {{left, mode, right}},
          from_boost<bm::triangular_distribution>(left, right, left, mode, right)};
}

law_case pareto_case(double a) {
  return {"pareto",
          {{a}},
          {[a](wide x) { return -std::expm1(-a * std::log1p(x)); }, above_0, infinity}};
}

law_case power_case(double a) {
  return {"power", {{a}}, from_boost<bm::beta_distribution>(above_0, 1, a, 1)};
}

law_case wald_case(double mean, double scale) {
  return {"wald", {{mean, scale}}, wald_reference(mean, scale)};
}

law_case von_mises_case(double mu, double kappa, const char* types = "reals") {
  return {"von-mises", {{mu, kappa}}, von_mises_reference(mu, kappa), types};
}

law_case noncentral_case(double df, double nonc) {
  return {"noncentral-chi-squared",
          {{df, nonc}},
          from_boost<bm::non_central_chi_squared_distribution>(above_0, infinity, df, nonc)};
}

law_case noncentral_f_case(double df1, double df2, double nonc) {
  return {"noncentral-f",
          {{df1, df2, nonc}},
          from_boost<bm::non_central_f_distribution>(above_0, infinity, df1, df2, nonc)};
}

law_case piecewise_case(const std::string& kind, double count) {
  return {"piecewise-" + kind,
          {{count}},
          piecewise_reference(static_cast<std::size_t>(count), kind == "linear")};
}

law_case hypergeometric_case(double good, double bad, double sample) {
  const double p = good / (good + bad);
  const double variance = sample * p * (1 - p) * (1 - sample / (good + bad));
  return {"hypergeometric",
          {{good, bad, sample}},
          variance > 1e10 ? nearly_normal(sample * p, variance, 0)
                          : hypergeometric_reference(good, bad, sample),
          "i64"};
}

law_case zipf_case(double a) {
  return {"zipf", {{a}}, zipf_reference(a), "i64"};
}

law_case log_series_case(double p) {
  return {"log-series", {{p}}, log_series_reference(p), "i64"};
}

law_case bernoulli_case(double p) {
  return {"bernoulli", {{p}}, from_boost<bm::binomial_distribution>(0, 1, 1, p), "u8"};
}

law_case geometric_case(double p) {
  return {"geometric", {{p}}, from_boost<bm::geometric_distribution>(0, 45.06 / p, p), "i64"};
}

law_case poisson_case(double mean) {
  return {"poisson",
          {{mean}},
          mean > 1e10 ? nearly_normal(mean, mean, 0)
                      : from_boost<bm::poisson_distribution>(0, infinity, mean),
          "i64"};
}

law_case binomial_case(double trials, double p) {
  const double variance = trials * p * (1 - p);
  return {"binomial",
          {{trials, p}},
          variance > 1e10 ? nearly_normal(trials * p, variance, 0)
                          : from_boost<bm::binomial_distribution>(0, trials, trials, p),
          "i64"};
}

law_case negative_binomial_case(double successes, double p) {
  return {"negative-binomial",
          {{successes, p}},
          from_boost<bm::negative_binomial_distribution>(0, infinity, successes, p),
          "i64"};
}

law_case categorical_case(double count) {
  std::vector<wide> sums{gr::known::weight_at(0)};
  while (static_cast<double>(sums.size()) < count)
    sums.push_back(sums.back() + gr::known::weight_at(sums.size()));
  return {
      "categorical",
      {{count}},
      {[sums](wide x) { return sums[static_cast<std::size_t>(x)] / sums.back(); }, 0, count - 1},
      "u32"};
}

law_case poisson_table_case(double mean) {
  return {"categorical", {{0, mean}}, poisson_case(mean).exact, "i64"};
}

std::vector<law_case> real_cases() {
  using gr::interval;
  const double anywhere = -infinity;
  // clang-format off
  return {
      uniform_case(0, 1, interval::closed_open), uniform_case(-2, 3, interval::open),
      uniform_case(0, 1, interval::open_closed), uniform_case(-2, 3, interval::open, "f16"),
      normal_case(5, 3), normal_case(0, 1, "f16"), normal_case(-1, 100, "bf16"),
      {"exponential", {{4}}, from_boost<bm::exponential_distribution>(above_0, infinity, 4)},
      // The proposal changes at a width of 2.5 round the mean, and at width * rate = 1.25 beside it.
      truncated(0, 1, -infinity, infinity), truncated(1, 2, -3, 5), truncated(0, 1, -0.125, 2.375),
      truncated(0, 1, -0.125, 2.25), truncated(0, 1, -2.25, 0.125), truncated(0, 1, 0, 1.125),
      truncated(0, 1, 0, 1.25), truncated(0, 1, 0, infinity), truncated(0, 1, -infinity, -3),
      truncated(0, 1, 8, 9), truncated(0, 1, -0.001F, 0.001F), truncated(0, 1, -40.03125, -40),
      truncated(-100, 1, 0, infinity), truncated(0, 1, 5, 5 + 1e-9, "f64"),
      truncated(0, 1, -infinity, infinity, "f16"), truncated(0, 1, -2, 3, "bf16"),
      {"lognormal", {{0.5, 2}}, from_boost<bm::lognormal_distribution>(above_0, infinity, 0.5, 2)},
      // A shape below 1 is drawn by way of shape + 1.
      gamma_case(0.001, 1), gamma_case(0.001, 1e30), gamma_case(0.2, 3), gamma_case(0.999, 1),
      gamma_case(1, 1), gamma_case(2.5, 0.5), gamma_case(1000, 1), gamma_case(1e6, 1),
      {"gamma", {{1e15, 1}}, nearly_normal(1e15, 1e15, above_0), "f64"},
      beta_case(0.001, 0.001), beta_case(0.001, 5), beta_case(0.5, 0.5), beta_case(1, 1),
      beta_case(3, 0.2), beta_case(2, 5), beta_case(1e4, 3e4), beta_case(2, 1e9),
      chi_squared_case(0.002), chi_squared_case(1), chi_squared_case(2), chi_squared_case(50),
      student_case(0.002), student_case(1), student_case(2), student_case(4.5), student_case(1e6),
      fisher_case(0.002, 0.002), fisher_case(1, 1), fisher_case(5, 1.5), fisher_case(1.5, 5),
      fisher_case(2, 2), fisher_case(100, 300),
      weibull_case(0.001, 1), weibull_case(0.5, 2), weibull_case(1, 1), weibull_case(30, 7),
      {"gumbel", {{1, 2}}, from_boost<bm::extreme_value_distribution>(anywhere, infinity, 1, 2)},
      {"laplace", {{1, 2}}, from_boost<bm::laplace_distribution>(anywhere, infinity, 1, 2)},
      {"cauchy", {{1, 2}}, from_boost<bm::cauchy_distribution>(anywhere, infinity, 1, 2)},
      {"logistic", {{1, 2}}, from_boost<bm::logistic_distribution>(anywhere, infinity, 1, 2)},
      {"rayleigh", {{3}}, from_boost<bm::rayleigh_distribution>(above_0, infinity, 3)},
      triangular_case(0, 0, 1), triangular_case(-1, 0.25, 4), triangular_case(-8, 0, 0),
      pareto_case(0.001), pareto_case(1), pareto_case(3), pareto_case(1e20),
      power_case(0.001), power_case(0.5), power_case(3), power_case(1e4),
      wald_case(1, 1e4), wald_case(3, 2), wald_case(1, 1e-3), wald_case(1e10, 1e-10),
      // The mass lies on both sides of the cut at pi, or far inside it.
      von_mises_case(0, 0), von_mises_case(3, 0.01), von_mises_case(-3, 4), von_mises_case(1, 1),
      von_mises_case(1e6, 300), von_mises_case(0, 1e20), von_mises_case(1e15, 50, "f64"),
      noncentral_case(0.002, 0.5), noncentral_case(0.5, 30), noncentral_case(3, 0),
      noncentral_case(2, 2), noncentral_case(100, 1e4),
      {"noncentral-chi-squared", {{1, 1e16}}, nearly_normal(1e16, 4e16, above_0), "f64"},
      noncentral_f_case(0.1, 3, 0.5), noncentral_f_case(5, 1.5, 2), noncentral_f_case(1, 10, 0),
      noncentral_f_case(10, 200, 300),
      piecewise_case("constant", 1), piecewise_case("constant", 50), piecewise_case("constant", 1e5),
      piecewise_case("linear", 2), piecewise_case("linear", 9), piecewise_case("linear", 1e5)};
  // clang-format on
}

std::vector<law_case> whole_cases() {
  // clang-format off
  return {
      bits_case(255, "u8"), bits_case(0x1p32 - 1, "u32"), bits_case(0x1p64, "u64"),
      // 68174084 values are the most that take one word, and then that often retry.
      even(1, 6, "u8"), even(-500, 499, "i32"), even(0, 68174083, "u32"), even(0, 68174084, "u32"),
      even(0, 3e9 - 1, "u32"), even(0, 0x1p31, "u32"), even(-0x1p31, 0x1p31 - 1, "i32"),
      even(0, 0x1p32, "i64"), even(0, 1.2e19, "u64"), even(-0x1p63, 0x1p63, "i64"),
      bernoulli_case(0.5), bernoulli_case(0.001), bernoulli_case(0.999),
      // Below 2^-24 the low bits are drawn apart.
      geometric_case(0.999), geometric_case(0.2), geometric_case(6e-8), geometric_case(5.9e-8),
      geometric_case(1e-15),
      // Search gives way to rejection at a mean of 20.
      poisson_case(0.001), poisson_case(1), poisson_case(10), poisson_case(19.999),
      poisson_case(20), poisson_case(63.9), poisson_case(64), poisson_case(1000),
      poisson_case(4000), poisson_case(4001), poisson_case(1e10), poisson_case(1e15),
      poisson_case(1e18),
      binomial_case(1, 0.3), binomial_case(6, 0.45), binomial_case(39, 0.5), binomial_case(40, 0.5),
      binomial_case(41, 0.51), binomial_case(100, 0.9), binomial_case(1000, 0.3),
      binomial_case(1e6, 1.9999e-5), binomial_case(1e6, 2.0001e-5), binomial_case(1e6, 0.999),
      binomial_case(0x1p40, 1e-12), binomial_case(1e15, 1e-15), binomial_case(1e15, 1e-13),
      binomial_case(9e15, 0.3),
      negative_binomial_case(0.001, 0.001), negative_binomial_case(1, 0.5),
      negative_binomial_case(5, 0.2), negative_binomial_case(1000, 0.9),
      negative_binomial_case(2.5, 1e-15),
      // Each of the four cells is the one counted, by search and by rejection.
      hypergeometric_case(1, 1, 1), hypergeometric_case(5, 9, 4), hypergeometric_case(9, 5, 4),
      hypergeometric_case(5, 9, 12), hypergeometric_case(9, 5, 12), hypergeometric_case(39, 41, 40),
      hypergeometric_case(40, 40, 40), hypergeometric_case(300, 200, 120),
      hypergeometric_case(200, 300, 380), hypergeometric_case(3e6, 2e6, 4e6),
      hypergeometric_case(1e8, 1e15, 1e8), hypergeometric_case(1e8, 1e15, 3e8),
      hypergeometric_case(25, 1e15, 9e14), hypergeometric_case(5e15, 4e15, 3e15),
      // Below 1 + 2^-10 / ln 2, the octaves are proposed by another law than their own.
      zipf_case(1 + 1e-15), zipf_case(1.0014), zipf_case(1.0015), zipf_case(1.05), zipf_case(1.5),
      zipf_case(2), zipf_case(8),
      log_series_case(0.002), log_series_case(0.6), log_series_case(0.99),
      log_series_case(1 - 1e-9), log_series_case(1 - 0x1p-53),
      categorical_case(2), categorical_case(50), categorical_case(64), categorical_case(100001),
      poisson_table_case(0.01), poisson_table_case(10), poisson_table_case(4000)};
  // clang-format on
}

}  // namespace

const std::vector<law_case>& law_cases() {
  static const std::vector<law_case> all = [] {
    std::vector<law_case> cases = real_cases();
    for (const law_case& each : whole_cases()) cases.push_back(each);
    return cases;
  }();
  return all;
}

}  // namespace test
