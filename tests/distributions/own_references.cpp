#include "own_references.hpp"

#include <algorithm>
#include <boost/math/quadrature/gauss.hpp>
#include <boost/math/special_functions/expint.hpp>
#include <cmath>
#include <known_answers/host.hpp>
#include <numeric>

namespace test {
namespace {

using real = long double;

/// The sums of term(k) from 1 to n. From k = 4,096 on, that is integral(from, to) over cells that
/// have k in the middle, which is off by under 1e-8 for a term that falls no faster than 1 / k^2.
template <class Term, class Integral>
auto partial_sums(const Term& term, const Integral& integral) {
  constexpr int summed = 4096;
  std::vector<real> sums{0};
  for (int k = 1; k <= summed; ++k) sums.push_back(sums.back() + term(k));
  return [=](real n) {
    return n <= summed ? sums[static_cast<std::size_t>(n)]
                       : sums.back() + integral(summed + 0.5L, n + 0.5L);
  };
}

}  // namespace

reference wald_reference(double mean, double scale) {
  const auto cdf = [=](real x) {
    const real root = std::sqrt(scale / x / 2);
    const real far = root * (x / mean + 1);
    const real near = root * (x / mean - 1);
    // This is e^(2 scale / mean) erfc(far), whose factors can leave the range.
    const real mirrored = far < 50 ? std::exp(2 * real{scale} / mean) * std::erfc(far)
                                   : std::exp(-near * near) / (far * std::sqrt(std::acos(-1.0L))) *
                                         (1 - 0.5L / (far * far));
    return (std::erfc(-near) + mirrored) / 2;
  };
  return {cdf, std::numeric_limits<double>::min(), HUGE_VAL};
}

reference von_mises_reference(double mu, double kappa) {
  const real pi = std::acos(-1.0L);
  const real reach = kappa > 16 ? 12 / std::sqrt(real{kappa}) : pi;
  const auto from_mode = [=](real offset) {
    const auto density = [=](real x) {
      return std::exp(-2 * kappa * std::pow(std::sin(x / 2), 2));
    };
    return boost::math::quadrature::gauss<real, 30>::integrate(density, real{0},
                                                               std::min(std::abs(offset), reach));
  };
  const real centre = std::atan2(std::sin(real{mu}), std::cos(real{mu}));
  const auto unwound = [=, total = 2 * from_mode(pi)](real x) {
    const real turns = std::round((x - centre) / (2 * pi));
    const real offset = x - centre - turns * 2 * pi;
    return turns + std::copysign(from_mode(offset), offset) / total;
  };
  const double end = static_cast<float>(pi);  // a float rounds it up
  return {[=, start = unwound(-pi)](real x) { return std::clamp(unwound(x) - start, 0.0L, 1.0L); },
          -end, end};
}

reference piecewise_reference(std::size_t weights, bool linear) {
  using gr::known::edge_at;
  using gr::known::weight_at;
  const auto area = [linear](u64 i, real x) {
    const real t = (x - edge_at(i)) / (edge_at(i + 1) - edge_at(i));
    if (!linear) return weight_at(i) * t;
    return (x - edge_at(i)) * (weight_at(i) + (weight_at(i + 1) - weight_at(i)) * t / 2);
  };
  std::vector<double> edges{edge_at(0)};
  std::vector<real> sums{0};
  for (u64 i = 0; i < (linear ? weights - 1 : weights); ++i) {
    edges.push_back(edge_at(i + 1));
    sums.push_back(sums.back() + area(i, edges.back()));
  }
  const auto cdf = [=](real x) {
    const u64 i = std::upper_bound(edges.begin(), edges.end(), x) - edges.begin() - 1;
    return (sums[i] + area(i, x)) / sums.back();
  };
  return {cdf, edges.front(), std::max<double>(edges.back(), static_cast<float>(edges.back()))};
}

reference hypergeometric_reference(double good, double bad, double sample) {
  const double mean = sample * good / (good + bad);
  const double reach = 12 * std::sqrt(mean) + 100;
  const double first = std::max({0.0, sample - bad, std::floor(mean - reach)});
  const double last = std::min({good, sample, std::floor(mean + reach)});
  std::vector<real> sums{1};
  while (first + static_cast<double>(sums.size()) <= last) {
    const real k = first + static_cast<double>(sums.size());
    sums.push_back(sums.back() * (good - k + 1) * (sample - k + 1) / (k * (bad - sample + k)));
  }
  std::partial_sum(sums.begin(), sums.end(), sums.begin());
  return {[=](real x) { return sums[static_cast<std::size_t>(x - first)] / sums.back(); }, first,
          last};
}

reference zipf_reference(double a) {
  const real fall = 1 - real{a};
  const auto sum =
      partial_sums([=](real k) { return std::pow(k, -real{a}); },
                   [=](real from, real to) {
                     return std::pow(from, fall) * std::expm1(fall * std::log(to / from)) / fall;
                   });
  return {[=, total = sum(0x1p63L)](real x) { return sum(x) / total; }, 1, 0x1p63};
}

reference log_series_reference(double p) {
  const real rate = -std::log(real{p});
  const auto sum = partial_sums([=](real k) { return std::exp(-rate * k) / k; },
                                [=](real from, real to) {
                                  using boost::math::expint;
                                  return expint(1, rate * from) - expint(1, rate * to);
                                });
  return {[=](real x) { return sum(x) / -std::log1p(-real{p}); }, 1,
          static_cast<double>(1 + 45.06 / rate)};
}

}  // namespace test
