// The Gumbel law of maxima, by inversion: location - scale * ln(-ln u).
//
// Range: the standard value runs from -3.13 to 22.87 for float, and -3.81 to 45.05 for double.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/location_scale.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {

template <class T = double>
struct gumbel : detail::location_scale<gumbel<T>, T> {
  static constexpr const char* name = "gumbel";
  static constexpr const char* summary = "The law of maxima";

  gumbel() = default;
  GRIDRAND_FN gumbel(T location, T scale) : detail::location_scale<gumbel, T>{location, scale} {}

  template <class U>
  GRIDRAND_FN static auto standard(U word) {
    return -detail::positive_log(math::exponential_quantile(~word));
  }
};

}  // namespace gridrand
