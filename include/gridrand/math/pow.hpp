// Powers, with the same bits on every back end.
#pragma once

#include <gridrand/math/arithmetic.hpp>
#include <gridrand/math/given.hpp>
#include <gridrand/math/tables/pow.hpp>
#include <gridrand/math/twofold.hpp>

namespace gridrand {
namespace detail {

/// ln x for a positive finite x, with a dozen bits to spare. It is 2 atanh((m - 1) / (m + 1)) for
/// the m within a factor of sqrt(2) of 1 that a power of two leaves.
template <class F>
GRIDRAND_FN twofold<F> twofold_log(F x) {
  using namespace lane;
  using T = element<F>;
  using format = real_format<T>;
  constexpr auto root_of_half = by_width<T>(u32{0x3F3504F3}, u64{0x3FE6A09E00000000});
  const raised<F> own = raise_subnormal(x);
  const auto shifted = as_bits(own.normal) + (format::one - root_of_half);
  const F exponent = sub(exponent_field<format::bias>(shifted), own.exponent);
  const F m = as_real((shifted & format::fraction_mask) + root_of_half);
  const twofold<F> u = quotient_of<F>({fma(m, T{2}, T{-2}), 0}, exact_sum<F>(1, m));

  const twofold<F> square = product_of(u, u);
  constexpr auto coefficients = by_width<T>(atanh_f32_coefficients(), atanh_f64_coefficients());
  constexpr twofold<T> twelfth = twofold_of<T>(0x1.5555555555555p-4, 0x1.5555555555555p-58);
  const F beyond = mul(add(square.high, square.low), horner(coefficients, square.high));
  const twofold<F> tail =
      product_of(product_of(square, u), plus_low(exact_sum<F>(twelfth.high, beyond), twelfth.low));
  const twofold<F> part = plus_low(exact_sum(u.high, tail.high), add(u.low, tail.low));

  constexpr twofold<T> ln2 = twofold_ln_two<T>();
  const twofold<F> whole = exact_product<F>(exponent, ln2.high);
  return plus_low(exact_sum(whole.high, part.high),
                  add(fma(exponent, ln2.low, whole.low), part.low));
}

template <class F>
GRIDRAND_FN twofold<F> twofold_log(twofold<F> x) {
  using namespace lane;
  return plus_low(twofold_log(x.high), div(x.low, x.high));
}

/// x^y for a positive finite x and a finite y.
template <class F>
GRIDRAND_FN F positive_pow(F x, F y) {
  return clamped_exp_times<F>({1, 0}, product_of<F>(twofold_log(x), {y, 0}));
}

template <class F>
GRIDRAND_FN F any_pow(F x, F y) {
  using namespace lane;
  using T = element<F>;
  using U = bits_of<F>;
  using format = real_format<T>;
  const U base = as_bits(absolute(x));
  const U exponent = as_bits(absolute(y));
  const U bits = as_bits(opaque(x));
  const auto is_usual =
      both(less(base - 1, format::infinity - 1), less(exponent, format::infinity));
  F size = 1;
  if (GRIDRAND_USUALLY(any(is_usual))) {
    size = positive_pow(absolute(x), y);
    if (GRIDRAND_USUALLY(every(both(is_usual, same(bits, base))))) return size;
  }
  // The rest have a negative base, or an end of the range.
  const auto grows = differ(less(U{format::one}, base), has_sign(y));
  const U limit = when(same(base, U{format::one}), base, when(grows, format::infinity, 0));
  const auto is_integer = is_whole(y);
  const auto is_odd = both(is_integer, inverse(is_whole(mul(y, T{0.5}))));
  const F power =
      flipped_if(both(is_odd, has_sign(x)), as_real(when(is_usual, as_bits(size), limit)));
  const auto is_undefined =
      either(both(both(is_usual, has_sign(x)), inverse(is_integer)), either(is_nan(x), is_nan(y)));
  const auto is_one = either(same(exponent, U{0}), same(bits, U{format::one}));
  return select(is_one, F{1}, nan_if(is_undefined, power));
}

}  // namespace detail

namespace math {

GRIDRAND_FN float pow(detail::given<float> x, detail::given<float> y) {
  return detail::any_pow(x.value, y.value);
}
GRIDRAND_FN double pow(detail::given<double> x, detail::given<double> y) {
  return detail::any_pow(x.value, y.value);
}

}  // namespace math
}  // namespace gridrand
