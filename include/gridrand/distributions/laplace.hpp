// The Laplace law, by inversion: the input's top bit is a sign, and the rest make an exponential.
// So it is the quantile of the point a quarter of the way into the input's cell, from the outside.
//
// Range: the standard value reaches 22.87 in magnitude for float and 45.05 for double, never 0.
// Words: one for float, two for double. The value rises with the input, up to rounding, and the
// input's complement gives exactly the negated standard value.
#pragma once

#include <gridrand/distributions/parts/location_scale.hpp>
#include <gridrand/math/exponential_quantile.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand {

template <class T = double>
struct laplace : detail::location_scale<laplace<T>, T> {
  static constexpr const char* name = "laplace";
  static constexpr const char* summary = "An exponential with a random sign";

  laplace() = default;
  GRIDRAND_FN laplace(T location, T scale) : detail::location_scale<laplace, T>{location, scale} {}

  template <class U>
  GRIDRAND_FN static auto standard(U word) {
    using namespace lane;
    const U depth = word ^ spread_top_bit(word);
    return detail::on_side_of(word, math::exponential_quantile(~(depth << 1)));
  }
};

}  // namespace gridrand
