// The Cauchy law, by inversion: location + scale * tan(pi (u - 1/2)) at the input's midpoint u.
//
// Range: the standard value reaches 2.7e9 in magnitude for float and 1.2e19 for double, never 0.
// Words: one for float, two for double. The value rises with the input, up to rounding, and the
// input's complement gives exactly the negated standard value.
#pragma once

#include <gridrand/distributions/parts/location_scale.hpp>
#include <gridrand/math/polynomial.hpp>
#include <gridrand/math/tables/sine.hpp>

namespace gridrand {

template <class T = double>
class cauchy : public detail::location_scale<cauchy<T>, T> {
  using format = detail::real_format<T>;

 public:
  static constexpr const char* name = "cauchy";
  static constexpr const char* summary = "A law with tails too heavy for a mean";
  using detail::location_scale<cauchy, T>::location_scale;

  template <class U>
  GRIDRAND_FN static auto standard(U word) {
    using namespace lane;
    // The tangent is a ratio of sines of the distances from the middle and from the nearer end.
    // Both are exact as integers, so the centre and the tails keep their precision.
    const U depth = word ^ spread_top_bit(word);
    const auto ratio = div(sine(depth ^ (format::sign - 1)), sine(depth));
    return as_real(as_bits(ratio) ^ (~word & format::sign));
  }

 private:
  template <class U>
  GRIDRAND_FN static auto sine(U distance) {
    using namespace lane;
    const auto x = fma(signed_to_real(distance), detail::power_of_two<T>(-format::width),
                       detail::power_of_two<T>(-format::width - 1));
    constexpr auto coefficients =
        detail::by_width<T>(detail::sine_f32_coefficients(), detail::sine_f64_coefficients());
    return mul(detail::horner(coefficients, mul(x, x)), x);
  }
};

}  // namespace gridrand
