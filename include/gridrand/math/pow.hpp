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
template <class T>
GRIDRAND_FN twofold<T> twofold_log(T x) {
  using namespace lane;
  using format = real_format<T>;
  constexpr auto root_of_half = by_width<T>(u32{0x3F3504F3}, u64{0x3FE6A09E00000000});
  const bool subnormal = as_bits(x) < format::smallest_normal;
  const auto shifted =
      as_bits(subnormal ? signed_to_real(as_bits(x)) : x) + (format::one - root_of_half);
  const T exponent = sub(exponent_field<format::bias>(shifted),
                         subnormal ? T{format::bias + format::fraction_bits - 1} : T{0});
  const T m = as_real((shifted & format::fraction_mask) + root_of_half);
  const twofold<T> u = quotient_of<T>({fma(m, T{2}, T{-2}), 0}, exact_sum(T{1}, m));

  const twofold<T> square = product_of(u, u);
  constexpr auto coefficients = by_width<T>(atanh_f32_coefficients(), atanh_f64_coefficients());
  constexpr twofold<T> twelfth = twofold_of<T>(0x1.5555555555555p-4, 0x1.5555555555555p-58);
  const T beyond = mul(add(square.high, square.low), horner(coefficients, square.high));
  const twofold<T> tail =
      product_of(product_of(square, u), plus_low(exact_sum(twelfth.high, beyond), twelfth.low));
  const twofold<T> part = plus_low(exact_sum(u.high, tail.high), add(u.low, tail.low));

  constexpr twofold<T> ln2 = twofold_ln_two<T>();
  const twofold<T> whole = exact_product(exponent, ln2.high);
  return plus_low(exact_sum(whole.high, part.high),
                  add(fma(exponent, ln2.low, whole.low), part.low));
}

template <class T>
GRIDRAND_FN twofold<T> twofold_log(twofold<T> x) {
  return plus_low(twofold_log(x.high), lane::div(x.low, x.high));
}

/// x^y for a positive finite x and a finite y.
template <class T>
GRIDRAND_FN T positive_pow(T x, T y) {
  return clamped_exp_times<T>({1, 0}, product_of<T>(twofold_log(x), {y, 0}));
}

template <class T>
GRIDRAND_FN T any_pow(T x, T y) {
  using namespace lane;
  using format = real_format<T>;
  const auto base = as_bits(absolute(x));
  const auto exponent = as_bits(absolute(y));
  T size = 1;
  if (GRIDRAND_USUALLY(base - 1 < format::infinity - 1 && exponent < format::infinity)) {
    size = positive_pow(absolute(x), y);
    if (GRIDRAND_USUALLY(as_bits(opaque(x)) == base)) return size;
    if (!is_equal(math::floor(y), y)) return not_a_number<T>();
  } else if (exponent == 0 || as_bits(opaque(x)) == format::one) {
    return 1;
  } else if (base > format::infinity || exponent > format::infinity) {
    return not_a_number<T>();
  } else if (base != format::one) {
    size = opaque(as_real((base > format::one) != has_sign(y) ? format::infinity : 0));
  }
  const T half = mul(y, T{0.5});
  const bool is_odd = is_equal(math::floor(y), y) && !is_equal(math::floor(half), half);
  return flipped_if(is_odd && has_sign(x), size);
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
