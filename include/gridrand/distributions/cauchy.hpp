// The Cauchy law, by inversion: location + scale * tan(pi (u - 1/2)) at the input's midpoint u.
//
// Range: the standard value reaches 2.7e9 in magnitude for float and 1.2e19 for double, never 0.
// Words: one for float, two for double. The value rises with the input, up to rounding, and the
// input's complement gives exactly the negated standard value.
#pragma once

#include <gridrand/distributions/parts/location_scale.hpp>
#include <gridrand/math/angles.hpp>
#include <gridrand/math/midpoint.hpp>

namespace gridrand {

template <class T = double>
struct cauchy : detail::location_scale<cauchy<T>, T> {
  static constexpr const char* name = "cauchy";
  static constexpr const char* summary = "A law with tails too heavy for a mean";

  cauchy() = default;
  GRIDRAND_FN cauchy(T location, T scale) : detail::location_scale<cauchy, T>{location, scale} {}

  template <class U>
  GRIDRAND_FN static auto standard(U word) {
    using namespace lane;
    using namespace detail;
    const auto u = fold(word);
    return on_side_of(word, div(sin_pi(u.from_middle), sin_pi(u.from_end)));
  }
};

}  // namespace gridrand
