// The inverse of the standard normal distribution function, taken straight from a word.
#pragma once

#include <gridrand/math/exponential_quantile.hpp>
#include <gridrand/math/midpoint.hpp>
#include <gridrand/math/polynomial.hpp>
#include <gridrand/math/tables/normal_f32.hpp>
#include <gridrand/math/tables/normal_f64.hpp>

namespace gridrand {
namespace detail {

/// The rows that the functions below look up. A back end may put its own way to them in its place.
template <class T>
struct normal_table;

template <>
struct normal_table<float> {
  static constexpr int piece_shift = 20;
  static constexpr u32 first_piece = 0x3F000000U >> piece_shift;  // where 1/2 falls
  static constexpr int rows = 257;
  static constexpr int first_common = 192;  // the next 64 rows serve 255 words in 256

  GRIDRAND_FN static const lane::row<float>* start() { return normal_f32_cubics(); }

  template <class U>
  GRIDRAND_FN auto operator()(U piece) const {
    using namespace lane;
    return lookup_mostly<first_piece, first_common>(start(), piece);
  }
};

template <>
struct normal_table<double> {
  static constexpr int piece_shift = 46;
  static constexpr u32 first_piece = 0;
  static constexpr int rows = 1024;

  GRIDRAND_FN static const lane::row<double>* start() { return normal_f64_nodes(); }

  template <class U>
  GRIDRAND_FN auto operator()(U piece) const {
    using namespace lane;
    return lookup(start(), piece);
  }
};

/// Where a depth falls in the table: bits that name a row from its `piece_shift` on, and how far
/// the depth is from that row's own. GCC keeps one in registers only if it is not const.
template <class U, class F>
struct normal_place {
  U bits;
  F distance;
};

// The exponent and the top three fraction bits of depth + 1/2 choose one of 257 cubics, so the
// pieces shrink as the tail steepens (Cheung, Lee, Luk and Villasenor, "Hardware generation of
// arbitrary random number distributions from uniform distributions via the inversion method",
// 2007). Eight pieces an octave put half of all lookups in one cache line.
template <class U>
GRIDRAND_FN auto normal_place_f32(U depth) {
  using namespace lane;
  constexpr int piece_shift = normal_table<float>::piece_shift;
  const U bits = as_bits(add(signed_to_real(depth), 0.5F));
  const auto t =
      sub(as_real(keep_and_set<(1U << piece_shift) - 1, real_format<float>::one>(bits)), 1.0F);
  return normal_place<U, decltype(as_real(depth))>{bits, t};
}

/// |z|, from a place's row and distance.
template <class F>
GRIDRAND_FN F normal_magnitude(const array<F, 4>& cubic, F distance) {
  return horner(cubic, distance);
}

// For one word in 2^16: a polynomial in w = -ln(depth / 2^64). The exponent and the top fraction
// bit of w choose it, and it is centred on its piece.
struct normal_tail_f64 {
  static constexpr double depths = 0x1.02p47;  // it serves those that round to less

  GRIDRAND_FN static double of(u64 depth) {
    using namespace lane;
    constexpr int piece_shift = 51;
    const double w = math::exponential_quantile(~depth);
    const u64 piece = as_bits(w) >> piece_shift;
    const double t = sub(w, as_real((2 * piece + 1) << (piece_shift - 1)));
    const auto& c = normal_f64_tails()[piece - (as_bits(8.0) >> piece_shift)];
    int i = sizeof c / sizeof c[0] - 1;
    double sum = c[i];
    GRIDRAND_ROLLED
    while (i-- > 0) sum = fma(sum, t, c[i]);
    return sum;
  }
};

/// The nearest of 64 nodes an octave, for a depth that is rounded to a double.
template <class F>
GRIDRAND_FN auto normal_place_f64(F depth) {
  using namespace lane;
  using U = decltype(as_bits(depth));
  constexpr u64 node_step = u64{1} << normal_table<double>::piece_shift;
  const U node = (as_bits(depth) + node_step / 2) & ~(node_step - 1);
  return normal_place<U, F>{node, sub(depth, as_real(node))};
}

// Taylor's series about the node. The quantile obeys z'' = z z'^2, so all its terms follow from the
// value and the slope there, and one 16-byte load serves. With s = slope * distance and y = z s,
// six terms give z + s (A(y) + s^2 B(y) + s^4 C(y)).
template <class F>
GRIDRAND_FN F normal_magnitude(const array<F, 2>& z_and_slope, F distance) {
  using namespace lane;
  const auto z = z_and_slope[0];
  const auto s = mul(distance, z_and_slope[1]);
  const auto y = mul(z, s);
  const auto s2 = mul(s, s);
  const auto a = horner(array<double, 6>{{1, 1. / 2, 1. / 3, 1. / 4, 1. / 5, 1. / 6}}, y);
  const auto b = horner(array<double, 4>{{1. / 6, 7. / 24, 23. / 60, 163. / 360}}, y);
  const auto c = horner(array<double, 2>{{7. / 120, 127. / 720}}, y);
  return fma(fma(fma(c, s2, b), s2, a), s, z);
}

template <class U, class Table>
GRIDRAND_FN auto normal_quantile_with(U word, const Table& table) {
  using namespace lane;
  using layout = normal_table<real_like<element<U>>>;
  const U depth = words_from_end(word);
  if constexpr (sizeof(element<U>) == 4) {
    auto place = normal_place_f32(depth);
    return on_side_of(word,
                      normal_magnitude(table(place.bits >> layout::piece_shift), place.distance));
  } else {
    const auto x = signed_to_real(depth);
    auto place = normal_place_f64(x);
    const U piece = (place.bits >> layout::piece_shift) & (layout::rows - 1);
    const auto series = normal_magnitude(table(piece), place.distance);
    return on_side_of(word, select_rare<normal_tail_f64>(less(x, double{normal_tail_f64::depths}),
                                                         depth, series));
  }
}

}  // namespace detail

namespace math {

/// The normal quantile z of the word's midpoint, within 4 ulp of max(|z|, 1): a float for a u32,
/// a double for a u64. It is never zero, and the word's complement gives exactly -z.
template <class U>
GRIDRAND_FN auto normal_quantile(U given) {
  const auto word = detail::as_word<detail::unsigned_like<lane::element<U>>>(given);
  return detail::normal_quantile_with(word,
                                      detail::normal_table<detail::real_like<lane::element<U>>>{});
}

}  // namespace math
}  // namespace gridrand
