// The inverses of the sine and the cosine, with the same bits on every back end.
#pragma once

#include <gridrand/math/tables/arcsine.hpp>
#include <gridrand/math/trigonometry.hpp>

namespace gridrand {
namespace detail {

/// asin(size) up to 1/2. Beyond that it is acos(size), which is 2 asin(sqrt((1 - size) / 2)).
template <class F>
GRIDRAND_FN twofold<F> arc_from_nearer_axis(F size, lane::mask_of<F> is_steep) {
  using namespace lane;
  using T = element<F>;
  const F square = select(is_steep, fma(size, T{-0.5}, T{0.5}), mul(size, size));
  const twofold<F> chord = square_root_of<F>({mul(square, T{4}), 0});
  const F high = select(is_steep, chord.high, size);
  constexpr auto coefficients = by_width<T>(asin_f32_coefficients(), asin_f64_coefficients());
  return {high,
          fma(mul(high, square), horner(coefficients, square), select(is_steep, chord.low, F{0}))};
}

/// `count` is 0, 1 or 2, and the arc is less than a right angle.
template <class F>
GRIDRAND_FN F right_angles_plus(F count, twofold<F> arc) {
  using namespace lane;
  constexpr auto unit = right_angle<element<F>>();
  return nearest_to(
      plus_low(exact_sum(mul(count, unit.high), arc.high), fma(count, unit.low, arc.low)));
}

template <class F>
GRIDRAND_FN F any_asin(F x) {
  using namespace lane;
  const auto is_steep = is_below(F{0.5}, absolute(x));
  const twofold<F> arc = arc_from_nearer_axis(absolute(x), is_steep);
  return flipped_if(has_sign(x),
                    right_angles_plus(select(is_steep, F{1}, F{0}), flipped_if(is_steep, arc)));
}

template <class F>
GRIDRAND_FN F any_acos(F x) {
  using namespace lane;
  const auto is_steep = is_below(F{0.5}, absolute(x));
  const twofold<F> arc = arc_from_nearer_axis(absolute(x), is_steep);
  return right_angles_plus(select(is_steep, select(has_sign(x), F{2}, F{0}), F{1}),
                           flipped_if(inverse(differ(is_steep, has_sign(x))), arc));
}

}  // namespace detail

namespace math {

/// From -pi / 2 to pi / 2.
GRIDRAND_FN float asin(detail::given<float> x) {
  return detail::any_asin(x.value);
}
GRIDRAND_FN double asin(detail::given<double> x) {
  return detail::any_asin(x.value);
}

/// From 0 to pi.
GRIDRAND_FN float acos(detail::given<float> x) {
  return detail::any_acos(x.value);
}
GRIDRAND_FN double acos(detail::given<double> x) {
  return detail::any_acos(x.value);
}

}  // namespace math
}  // namespace gridrand
