// The logistic law, by inversion: location + scale * ln(u / (1 - u)) at the input's midpoint u.
//
// Range: the standard value reaches 22.87 in magnitude for float and 45.05 for double, never 0.
// Words: one for float, two for double. The value rises with the input, up to rounding, and the
// input's complement gives exactly the negated standard value.
#pragma once

#include <gridrand/distributions/parts/location_scale.hpp>
#include <gridrand/math/log.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand {

template <class T = double>
struct logistic : detail::location_scale<logistic<T>, T> {
  static constexpr const char* name = "logistic";
  static constexpr const char* summary = "The logarithm of the odds of a uniform value";

  logistic() = default;
  GRIDRAND_FN logistic(T location, T scale)
      : detail::location_scale<logistic, T>{location, scale} {}

  template <class U>
  GRIDRAND_FN static auto standard(U word) {
    using namespace lane;
    using namespace detail;
    using E = element<T>;
    const auto u = fold(word);
    const auto odds_less_one = div(mul(u.from_middle, E{2}), u.from_end);
    return on_side_of(word, log1p_minus(odds_less_one, decltype(odds_less_one){E{0}}));
  }
};

}  // namespace gridrand
