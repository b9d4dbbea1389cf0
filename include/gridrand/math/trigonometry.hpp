// Sines, cosines, tangents and angles of any real, with the same bits on every back end.
#pragma once

#include <gridrand/math/given.hpp>
#include <gridrand/math/tables/trigonometry.hpp>
#include <gridrand/math/twofold.hpp>

namespace gridrand {
namespace detail {

template <class T>
GRIDRAND_FN constexpr twofold<T> right_angle() {
  return twofold_of<T>(0x1.921FB54442D18p0, 0x1.1A62633145C07p-54);
}

/// `rest` more than so many right angles, of which only the last two bits count.
template <class T>
struct reduced_angle {
  twofold<T> rest;
  u32 right_angles;
};

/// For a finite x of 2^10 or more. It multiplies by only those bits of 2 / pi that matter: Payne
/// and Hanek, "Radian reduction for trigonometric functions" (1983).
GRIDRAND_FN reduced_angle<double> reduce_far_angle(double x) {
  using namespace lane;
  using format = real_format<double>;
  const u64 whole = (as_bits(x) & format::fraction_mask) | format::smallest_normal;
  // x is whole * 2^e. The window starts at the bit worth 2^(1 - e), past the table's word of zeros.
  const auto first_bit = static_cast<u32>(as_bits(x) >> format::fraction_bits) - 1013;
  const u64* const table = two_over_pi_bits() + first_bit / 64;
  array<u64, 3> window;
  GRIDRAND_UNROLL
  for (int i = 0; i < 3; ++i) {
    window[i] = table[i] << first_bit % 64 | table[i + 1] >> 1 >> (63 - first_bit % 64);
  }
  const wide_product<u64> middle = mul_wide(whole, window[1]);
  const u64 lower = middle.low + mul_wide(whole, window[2]).high;
  const u64 upper = whole * window[0] + middle.high + (lower < middle.low ? 1 : 0);
  // What follows the top two bits, read with a sign, is the distance to the nearest right angle.
  const u64 top = upper << 2 | lower >> 62;
  const u64 next = (top & 2047) << 42 | lower << 2 >> 22;
  const twofold<double> share = plus_low(exact_sum(mul(signed_to_real(top & ~u64{2047}), 0x1p-64),
                                                   mul(signed_to_real(next), 0x1p-106)),
                                         mul(signed_to_real(lower & 0xFFFFF), 0x1p-126));
  constexpr twofold<double> unit = right_angle<double>();
  return {product_of(share, unit), low_word((upper >> 62) + (top >> 63))};
}

/// For an x without a sign. Near ones take away pi / 2 in three parts, after Cody and Waite.
template <class T>
GRIDRAND_FN reduced_angle<T> reduce_angle(T x) {
  using namespace lane;
  if (GRIDRAND_SELDOM(as_bits(x) >= as_bits(by_width<T>(0x1p15F, 0x1p30)))) {
    if (!is_finite(x)) return {{not_a_number<T>(), 0}, 0};
    if constexpr (is_same<T, double>) {
      return reduce_far_angle(x);
    } else {
      const auto [rest, right_angles] = reduce_far_angle(widen(x));
      const float high = round_to_float(add(rest.high, rest.low));
      return {{high, round_to_float(add(sub(rest.high, widen(high)), rest.low))}, right_angles};
    }
  }
  constexpr T carrier = by_width<T>(0x1.8p23F, 0x1.8p52);  // adding it rounds to a whole number
  constexpr twofold<T> unit = right_angle<T>();
  constexpr T third_part = by_width<T>(-0x1.EE59DAp-50F, -0x1.F1976B7ED8FBCp-110);
  const T sum = fma(x, static_cast<T>(0x1.45F306DC9C883p-1), carrier);
  const T minus_count = sub(carrier, sum);
  const twofold<T> second = exact_product(minus_count, unit.low);
  return {plus_low(exact_sum(fma(minus_count, unit.high, x), second.high),
                   fma(minus_count, third_part, second.low)),
          static_cast<u32>(as_bits(sum))};
}

/// The sine and the cosine of a reduced angle, before their last rounding.
template <class T>
GRIDRAND_FN array<twofold<T>, 2> near_sincos(twofold<T> r) {
  using namespace lane;
  const T square = mul(r.high, r.high);
  constexpr auto odd = by_width<T>(sin_f32_coefficients(), sin_f64_coefficients());
  constexpr auto even = by_width<T>(cos_f32_coefficients(), cos_f64_coefficients());
  return {{exact_sum(r.high, fma(mul(r.high, square), horner(odd, square), r.low)),
           exact_sum(T{1}, fma(square, horner(even, square), mul(negated(r.high), r.low)))}};
}

/// The sine and the cosine.
template <class T>
GRIDRAND_FN array<T, 2> any_sincos(T x) {
  using namespace lane;
  const reduced_angle<T> angle = reduce_angle(absolute(x));
  const array<twofold<T>, 2> near = near_sincos(angle.rest);
  const T sine = near[0].high;
  const T cosine = near[1].high;
  const bool swaps = angle.right_angles % 2 != 0;
  return {{flipped_if(((angle.right_angles & 2) != 0) != has_sign(x), select(swaps, cosine, sine)),
           flipped_if(((angle.right_angles + 1) & 2) != 0, select(swaps, sine, cosine))}};
}

template <class T, class Out>
GRIDRAND_FN void put_sincos(T x, Out* sine, Out* cosine) {
  const array<T, 2> both = any_sincos(x);
  *sine = both[0];
  *cosine = both[1];
}

template <class T>
GRIDRAND_FN T any_tan(T x) {
  using namespace lane;
  const reduced_angle<T> angle = reduce_angle(absolute(x));
  const array<twofold<T>, 2> near = near_sincos(angle.rest);
  const bool swaps = angle.right_angles % 2 != 0;
  const auto either = [swaps](twofold<T> usual, twofold<T> swapped) {
    return twofold<T>{select(swaps, swapped.high, usual.high),
                      select(swaps, swapped.low, usual.low)};
  };
  return flipped_if(swaps != has_sign(x),
                    nearest_to(quotient_of(either(near[0], near[1]), either(near[1], near[0]))));
}

template <class T>
GRIDRAND_FN T any_atan2(T y, T x) {
  using namespace lane;
  using format = real_format<T>;
  const bool is_steep = as_bits(absolute(y)) > as_bits(absolute(x));
  const T shorter = absolute(select(is_steep, x, y));
  const T longer = absolute(select(is_steep, y, x));
  if (GRIDRAND_SELDOM(as_bits(longer) > format::infinity)) return not_a_number<T>();
  // Two zeros count as a slope of 0, and two infinities as one of 1.
  const T slope = select(as_bits(shorter) == as_bits(longer),
                         select(as_bits(longer) == 0, T{0}, T{1}), div(shorter, longer));
  const T square = mul(slope, slope);
  constexpr auto coefficients = by_width<T>(atan_f32_coefficients(), atan_f64_coefficients());
  // The angle is measured from the nearest axis, towards the y axis or away from it.
  const T right_angles = select(is_steep, T{1}, select(has_sign(x), T{2}, T{0}));
  const T t = flipped_if(is_steep != has_sign(x), slope);
  constexpr twofold<T> unit = right_angle<T>();
  const T small = fma(mul(t, square), horner(coefficients, square), mul(right_angles, unit.low));
  return flipped_if(has_sign(y), fma(right_angles, unit.high, add(t, small)));
}

}  // namespace detail

namespace math {

GRIDRAND_FN float sin(detail::given<float> x) {
  return detail::any_sincos(x.value)[0];
}
GRIDRAND_FN double sin(detail::given<double> x) {
  return detail::any_sincos(x.value)[0];
}

GRIDRAND_FN float cos(detail::given<float> x) {
  return detail::any_sincos(x.value)[1];
}
GRIDRAND_FN double cos(detail::given<double> x) {
  return detail::any_sincos(x.value)[1];
}

/// Both for the price of one.
GRIDRAND_FN void sincos(detail::given<float> x, float* sine, float* cosine) {
  detail::put_sincos(x.value, sine, cosine);
}
GRIDRAND_FN void sincos(detail::given<double> x, double* sine, double* cosine) {
  detail::put_sincos(x.value, sine, cosine);
}

GRIDRAND_FN float tan(detail::given<float> x) {
  return detail::any_tan(x.value);
}
GRIDRAND_FN double tan(detail::given<double> x) {
  return detail::any_tan(x.value);
}

GRIDRAND_FN float atan(detail::given<float> x) {
  return detail::any_atan2(x.value, 1.0F);
}
GRIDRAND_FN double atan(detail::given<double> x) {
  return detail::any_atan2(x.value, 1.0);
}

/// The angle of the point (x, y), from -pi to pi.
GRIDRAND_FN float atan2(detail::given<float> y, detail::given<float> x) {
  return detail::any_atan2(y.value, x.value);
}
GRIDRAND_FN double atan2(detail::given<double> y, detail::given<double> x) {
  return detail::any_atan2(y.value, x.value);
}

}  // namespace math
}  // namespace gridrand
