// The functions of gr::math beside references that have more digits: the C library's, one type
// wider.
#pragma once

#include <cmath>
#include <functional>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/exact.hpp"

namespace test {

template <class T>
std::vector<T> special_reals() {
  using limits = std::numeric_limits<T>;
  std::vector<T> all;
  for (const T x :
       {T{0}, limits::denorm_min(), limits::min(), T{0.25}, T{0.5}, std::nextafter(T{1}, T{0}),
        T{1}, std::nextafter(T{1}, T{2}), T{2}, T{2.5}, T{3}, 2 / limits::epsilon() - 1,
        2 / limits::epsilon(), limits::max(), limits::infinity(), limits::quiet_NaN()}) {
    all.insert(all.end(), {x, -x});
  }
  return all;
}

template <class W>
W exact_normal_cdf(W x) {
  // The argument's own rounding would cost x^2 units in the last place, so its effect is put back.
  const W root = std::sqrt(W{0.5});
  const W z = -x * root;
  const W lost = std::fma(-x, root, -z) + x * std::fma(root, root, W{-0.5}) / (2 * root);
  const W slope = std::exp(-z * z) * 2 / std::sqrt(std::acos(W{-1}));
  return (std::erfc(z) - (std::isfinite(z) && slope > 0 ? lost * slope : 0)) / 2;
}

/// Newton's method, from a start that is near.
template <class W>
W exact_inverse_normal_cdf(W p, W z) {
  if (!(std::min(p, 1 - p) > 0)) return p == 0 ? -HUGE_VAL : p == 1 ? HUGE_VAL : NAN;
  for (int step = 0; step < 2; ++step) {
    const W excess = std::abs(z) < 1 ? std::erf(z * std::sqrt(W{0.5})) / 2 - (p - W{0.5})
                     : z < 0         ? exact_normal_cdf(z) - p
                                     : 1 - p - exact_normal_cdf(-z);
    z -= excess * std::sqrt(2 * std::acos(W{-1})) * std::exp(z * z / 2);
  }
  return z;
}

template <class T>
struct function_case {
  std::string name;
  double most_ulps;
  T low;  // of where the function is most used
  T high;
  T (*ours)(T, T);
  wider<T> (*exact)(wider<T>, wider<T>);
  bool takes_two = false;

  /// In units of the last place of the exact result. A wrong zero, infinity or NaN is infinitely
  /// wrong.
  [[nodiscard]] double error(T x, T y) const {
    using limits = std::numeric_limits<T>;
    const T got = ours(x, y);
    const wider<T> wanted = exact(x, y);
    if (std::isnan(wanted) || std::isnan(got))
      return std::isnan(wanted) == std::isnan(got) ? 0 : HUGE_VAL;
    if (std::signbit(got) != std::signbit(wanted)) return HUGE_VAL;
    if (wanted == 0 || std::isinf(wanted)) return got == wanted ? 0 : HUGE_VAL;
    const wider<T> beyond = std::ldexp(wider<T>{1}, limits::max_exponent);
    const wider<T> size = std::min(std::abs(wanted), beyond);
    // lgamma has zeros below -2, and beside them its error is absolute.
    const T least_size = x < -2 && name == "lgamma" ? 1 : limits::min();
    return ulps(std::min<wider<T>>(std::abs(got), beyond), size,
                std::max<wider<T>>(size, least_size), limits::digits);
  }
};

template <class T>
std::vector<function_case<T>> function_cases() {
  namespace math = gr::math;
  using W = wider<T>;
  const T far = sizeof(T) == 4 ? 15 : 39;
  return {
      {"sin", 1.5, -40000, 40000, [](T x, T) { return math::sin(x); },
       [](W x, W) { return std::sin(x); }},
      {"cos", 1.5, -40000, 40000, [](T x, T) { return math::cos(x); },
       [](W x, W) { return std::cos(x); }},
      {"log1p", 1.5, -1, 2, [](T x, T) { return math::log1p(x); },
       [](W x, W) { return std::log1p(x); }},
      {"expm1", 2.5, -2, 2, [](T x, T) { return math::expm1(x); },
       [](W x, W) { return std::expm1(x); }},
      {"tanh", 1.5, -2, 2, [](T x, T) { return math::tanh(x); },
       [](W x, W) { return std::tanh(x); }},
      {"erfc", 2.5, -3, far, [](T x, T) { return math::erfc(x); },
       [](W x, W) { return std::erfc(x); }},
      {"normal_cdf", 2.5, -far, 3, [](T x, T) { return math::normal_cdf(x); },
       [](W x, W) { return exact_normal_cdf(x); }},
      {"inverse_normal_cdf", 1.5, 0, 1, [](T p, T) { return math::inverse_normal_cdf(p); },
       [](W p, W) {
         return exact_inverse_normal_cdf<W>(p, math::inverse_normal_cdf(static_cast<T>(p)));
       }},
      {"floor", 0, -99, 99, [](T x, T) { return math::floor(x); },
       [](W x, W) { return std::floor(x); }},
      {"abs", 0, -1, 1, [](T x, T) { return math::abs(x); }, [](W x, W) { return std::abs(x); }},
      {"tan", 2, -40000, 40000, [](T x, T) { return math::tan(x); },
       [](W x, W) { return std::tan(x); }},
      {"asin", 1, -1, 1, [](T x, T) { return math::asin(x); }, [](W x, W) { return std::asin(x); }},
      {"acos", 1, -1, 1, [](T x, T) { return math::acos(x); }, [](W x, W) { return std::acos(x); }},
      {"atan", 2, -4, 4, [](T x, T) { return math::atan(x); }, [](W x, W) { return std::atan(x); }},
      {"sinh", 2, -5, 5, [](T x, T) { return math::sinh(x); }, [](W x, W) { return std::sinh(x); }},
      {"cosh", 2, -5, 5, [](T x, T) { return math::cosh(x); }, [](W x, W) { return std::cosh(x); }},
      {"asinh", 1, -9, 9, [](T x, T) { return math::asinh(x); },
       [](W x, W) { return std::asinh(x); }},
      {"acosh", 1, 1, 3, [](T x, T) { return math::acosh(x); },
       [](W x, W) { return std::acosh(x); }},
      {"atanh", 1, -1, 1, [](T x, T) { return math::atanh(x); },
       [](W x, W) { return std::atanh(x); }},
      {"erf", 1.5, -6, 6, [](T x, T) { return math::erf(x); }, [](W x, W) { return std::erf(x); }},
      {"exp2", 1.5, -160, 160, [](T x, T) { return math::exp2(x); },
       [](W x, W) { return std::exp2(x); }},
      {"log2", 1, 0, 4, [](T x, T) { return math::log2(x); }, [](W x, W) { return std::log2(x); }},
      {"log10", 1, 0, 4, [](T x, T) { return math::log10(x); },
       [](W x, W) { return std::log10(x); }},
      {"cbrt", 1, -99, 99, [](T x, T) { return math::cbrt(x); },
       [](W x, W) { return std::cbrt(x); }},
      {"tgamma", 2, -40, 40, [](T x, T) { return math::tgamma(x); },
       [](W x, W) { return std::tgamma(x); }},
      {"lgamma", 2, -12, 12, [](T x, T) { return math::lgamma(x); },
       [](W x, W) { return std::lgamma(x); }},
      {"hypot", 1, -9, 9, [](T x, T y) { return math::hypot(x, y); },
       [](W x, W y) { return std::hypot(x, y); }, true},
      {"atan2", 2, -1, 1, [](T y, T x) { return math::atan2(y, x); },
       [](W y, W x) { return std::atan2(y, x); }, true},
      {"pow", 1.5, -20, 20, [](T x, T y) { return math::pow(x, y); },
       [](W x, W y) { return std::pow(x, y); }, true},
  };
}

template <class T>
function_case<T> function_named(const std::string& name) {
  for (const function_case<T>& each : function_cases<T>()) {
    if (each.name == name) return each;
  }
  throw std::invalid_argument{name};
}

}  // namespace test
