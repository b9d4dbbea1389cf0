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
template <class F>
struct reduced_angle {
  twofold<F> rest;
  bits_of<F> right_angles;

  /// Whether that bit of right_angles + more is set.
  [[nodiscard]] GRIDRAND_FN lane::mask_of<F> has_bit(u32 bit, u32 more = 0) const {
    using namespace lane;
    return inverse(same((right_angles + more) & bit, bits_of<F>{0}));
  }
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
  return {product_of(share, unit), (upper >> 62) + (top >> 63)};
}

/// Below this, reduce_near_angle serves.
template <class T>
inline constexpr T far_angle = by_width<T>(0x1p15F, 0x1p30);

/// For an x without a sign. It takes away pi / 2 in three parts, after Cody and Waite.
template <class F>
GRIDRAND_FN reduced_angle<F> reduce_near_angle(F x) {
  using namespace lane;
  using T = element<F>;
  constexpr T carrier = by_width<T>(0x1.8p23F, 0x1.8p52);  // adding it rounds to a whole number
  constexpr twofold<T> unit = right_angle<T>();
  constexpr T third_part = by_width<T>(-0x1.EE59DAp-50F, -0x1.F1976B7ED8FBCp-110);
  const F sum = fma(x, static_cast<T>(0x1.45F306DC9C883p-1), carrier);
  const F minus_count = sub(F{carrier}, sum);
  const twofold<F> second = exact_product<F>(minus_count, unit.low);
  return {plus_low(exact_sum(fma(minus_count, unit.high, x), second.high),
                   fma(minus_count, third_part, second.low)),
          as_bits(sum)};
}

/// |x|, reduced. In vectors, only the lanes below far_angle are right.
template <class F>
GRIDRAND_FN reduced_angle<F> reduce_angle(F x) {
  using namespace lane;
  const F size = absolute(x);
  if constexpr (is_single<F>) {
    if (GRIDRAND_SELDOM(as_bits(size) >= as_bits(F{far_angle<F>}))) {
      if (!is_finite(size)) return {{not_a_number<F>(), 0}, 0};
      if constexpr (is_same<F, double>) {
        return reduce_far_angle(size);
      } else {
        const auto [rest, right_angles] = reduce_far_angle(widen(size));
        const float high = round_to_float(add(rest.high, rest.low));
        return {{high, round_to_float(add(sub(rest.high, widen(high)), rest.low))},
                low_word(right_angles)};
      }
    }
  }
  return reduce_near_angle(size);
}

/// The sine and the cosine of a reduced angle, before their last rounding.
template <class F>
GRIDRAND_FN array<twofold<F>, 2> near_sincos(twofold<F> r) {
  using namespace lane;
  using T = element<F>;
  const F square = mul(r.high, r.high);
  constexpr auto odd = by_width<T>(sin_f32_coefficients(), sin_f64_coefficients());
  constexpr auto even = by_width<T>(cos_f32_coefficients(), cos_f64_coefficients());
  return {{exact_sum(r.high, fma(mul(r.high, square), horner(odd, square), r.low)),
           exact_sum<F>(1, fma(square, horner(even, square), mul(negated(r.high), r.low)))}};
}

/// The sine and the cosine, as far as reduce_angle is right.
template <class F>
GRIDRAND_FN array<F, 2> any_sincos(F x) {
  using namespace lane;
  const reduced_angle<F> angle = reduce_angle(x);
  const array<twofold<F>, 2> of_rest = near_sincos(angle.rest);
  const F sine = of_rest[0].high;
  const F cosine = of_rest[1].high;
  const auto swaps = angle.has_bit(1);
  return {{flipped_if(has_sign(x), flipped_if(angle.has_bit(2), select(swaps, cosine, sine))),
           flipped_if(angle.has_bit(2, 1), select(swaps, sine, cosine))}};
}

template <class T, class Out>
GRIDRAND_FN void put_sincos(T x, Out* sine, Out* cosine) {
  const array<T, 2> both = any_sincos(x);
  *sine = both[0];
  *cosine = both[1];
}

template <class F>
GRIDRAND_FN F any_tan(F x) {
  const reduced_angle<F> angle = reduce_angle(x);
  const array<twofold<F>, 2> of_rest = near_sincos(angle.rest);
  const auto swaps = angle.has_bit(1);
  return flipped_if(differ(swaps, has_sign(x)),
                    nearest_to(quotient_of(one_of(swaps, of_rest[1], of_rest[0]),
                                           one_of(swaps, of_rest[0], of_rest[1]))));
}

template <class F>
GRIDRAND_FN F any_atan2(F y, F x) {
  using namespace lane;
  using T = element<F>;
  const auto is_steep = less(signed_bits(absolute(x)), signed_bits(absolute(y)));
  const F shorter = absolute(select(is_steep, x, y));
  const F longer = absolute(select(is_steep, y, x));
  const auto is_undefined = is_nan(longer);
  if (GRIDRAND_SELDOM(alone(is_undefined))) return not_a_number<T>();
  // Two zeros count as a slope of 0, and two infinities as one of 1.
  const F slope =
      select(same(as_bits(shorter), as_bits(longer)),
             select(same(as_bits(longer), bits_of<F>{0}), F{0}, F{1}), div(shorter, longer));
  const F square = mul(slope, slope);
  constexpr auto coefficients = by_width<T>(atan_f32_coefficients(), atan_f64_coefficients());
  // The angle is measured from the nearest axis, towards the y axis or away from it.
  const F right_angles = select(is_steep, F{1}, select(has_sign(x), F{2}, F{0}));
  const F t = flipped_if(differ(is_steep, has_sign(x)), slope);
  constexpr twofold<T> unit = right_angle<T>();
  const F correction =
      fma(mul(t, square), horner(coefficients, square), mul(right_angles, unit.low));
  return nan_if(is_undefined,
                flipped_if(has_sign(y), fma(right_angles, unit.high, add(t, correction))));
}

template <class F>
GRIDRAND_FN F any_atan(F x) {
  return any_atan2(x, F{1});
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
  return detail::any_atan(x.value);
}
GRIDRAND_FN double atan(detail::given<double> x) {
  return detail::any_atan(x.value);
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
