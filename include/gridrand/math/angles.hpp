// The sine and the arctangent over the first quadrant, with the same bits on every back end.
#pragma once

#include <gridrand/core/real_format.hpp>
#include <gridrand/math/polynomial.hpp>
#include <gridrand/math/tables/arctangent.hpp>
#include <gridrand/math/tables/sine.hpp>

namespace gridrand::detail {

template <class T>
inline constexpr T pi = static_cast<T>(0x1.921FB54442D18p1);

/// sin(pi x), for x from 0 to 1/2.
template <class F>
GRIDRAND_FN F sin_pi(F x) {
  using namespace lane;
  constexpr auto coefficients =
      by_width<element<F>>(sine_f32_coefficients(), sine_f64_coefficients());
  return mul(horner(coefficients, mul(x, x)), x);
}

/// The angle of the point (x, y), where both are above 0.
template <class F>
GRIDRAND_FN F angle_of(F x, F y) {
  using namespace lane;
  using T = element<F>;
  // It is measured from the nearest of the axes and the diagonal, which is within pi / 8.
  constexpr auto slope = static_cast<T>(0.4142);
  const auto flat = less(y, mul(x, slope));
  const auto steep = less(x, mul(y, slope));
  const F t = div(select(flat, y, select(steep, -x, sub(y, x))),
                  select(flat, x, select(steep, y, add(y, x))));
  const F nearest = select(flat, F{T{0}}, select(steep, F{pi<T> / 2}, F{pi<T> / 4}));
  constexpr auto coefficients =
      by_width<T>(arctangent_f32_coefficients(), arctangent_f64_coefficients());
  return fma(horner(coefficients, mul(t, t)), t, nearest);
}

}  // namespace gridrand::detail
