// The inverse of the standard normal distribution function, taken straight from a word.
#pragma once

#include <gridrand/math/log.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/tables/normal_f32.hpp>
#include <gridrand/math/tables/normal_f64.hpp>

namespace gridrand {
namespace detail {

// In both functions `depth` counts words from the nearer end of the range, and the result is |z|.

// The exponent and the top three fraction bits of depth + 1/2 choose one of 257 cubics, so the
// pieces shrink as the tail steepens (Cheung, Lee, Luk and Villasenor, "Hardware generation of
// arbitrary random number distributions from uniform distributions via the inversion method",
// 2007). Eight pieces an octave put half of all lookups in one cache line.
template <class U>
GRIDRAND_FN auto normal_magnitude_f32(U depth) {
  using namespace lane;
  constexpr int piece_shift = 20;
  constexpr u32 first_piece = 0x3F000000U >> piece_shift;  // where 1/2 falls
  const U bits = as_bits(add(small_to_real(depth), 0.5F));
  const auto c = lookup<first_piece>(normal_f32_cubics(), bits >> piece_shift);
  const auto t = sub(as_real((bits & ((1U << piece_shift) - 1)) | real_format<float>::one), 1.0F);
  return fma(fma(fma(c[3], t, c[2]), t, c[1]), t, c[0]);
}

// |z| / x for w from 6 up, one word in 800. The exponent and the top fraction bit of w choose the
// polynomial, which is centred on its piece.
struct normal_tail_f64 {
  GRIDRAND_FN static double of(double w) {
    using namespace lane;
    constexpr int piece_shift = 51;
    const u64 piece = as_bits(w) >> piece_shift;
    const double t = sub(w, as_real((2 * piece + 1) << (piece_shift - 1)));
    return math::polynomial(normal_f64_tails()[piece - (as_bits(6.0) >> piece_shift)], t,
                            mul(t, t));
  }
};

// With x = |2u - 1| and w = -ln(1 - x^2), |z| / x is a smooth function of w (Giles, "Approximating
// the erfinv function", 2011). One polynomial serves nearly every word, so warps seldom diverge.
template <class U>
GRIDRAND_FN auto normal_magnitude_f64(U depth) {
  using namespace lane;
  constexpr u64 half_range = real_format<double>::sign - 1;
  const auto x = fma(small_to_real(depth ^ half_range), 0x1p-63, 0x1p-64);
  const auto one_minus_x = fma(small_to_real(depth), 0x1p-63, 0x1p-64);
  const auto w = -log_of(split_for_log(fma(one_minus_x, x, one_minus_x)));
  const auto t = sub(w, 3.0);
  constexpr auto coefficients = normal_f64_centre();
  const auto centre = math::polynomial(coefficients, t, mul(t, t));
  return mul(select_rare<normal_tail_f64>(less(decltype(w){6.0}, w), w, centre), x);
}

}  // namespace detail

namespace math {

/// The normal quantile z of the word's midpoint, within 4 ulp of max(|z|, 1): a float for a u32,
/// a double for a u64. It is never zero, and the word's complement gives exactly -z.
template <class U>
GRIDRAND_FN auto normal_quantile(U word) {
  using format = detail::real_format<detail::real_like<element<U>>>;
  const U depth = word ^ spread_top_bit(word);
  const U sign = ~word & format::sign;
  if constexpr (format::width == 32) {
    return as_real(as_bits(detail::normal_magnitude_f32(depth)) ^ sign);
  } else {
    return as_real(as_bits(detail::normal_magnitude_f64(depth)) ^ sign);
  }
}

}  // namespace math
}  // namespace gridrand
