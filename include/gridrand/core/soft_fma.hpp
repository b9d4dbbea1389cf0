// A fused multiply-add in integers, for a CPU that lacks the instruction. Some C libraries' own is
// not exact.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail::soft {

using u128 = __uint128_t;

/// digits * 2^exponent
struct term {
  u128 digits;
  int exponent;
};

/// The same number, with its first digit at bit `top`. It must not be zero, or have digits above.
GRIDRAND_FN term raised_to(int top, term x) {
  const auto high = static_cast<u64>(x.digits >> 64);
  const int first =
      high != 0 ? 127 - __builtin_clzll(high) : 63 - __builtin_clzll(static_cast<u64>(x.digits));
  return {x.digits << (top - first), x.exponent - (top - first)};
}

/// The digits of x at an exponent no less than its own. The last is set if any were lost, which
/// is all that rounding needs to know of those.
GRIDRAND_FN u128 digits_at(int exponent, term x) {
  const int shift = lesser(exponent - x.exponent, 127);
  const u128 kept = x.digits >> shift;
  return kept | (kept << shift != x.digits ? 1U : 0U);
}

/// a * b + c, rounded once to the nearest. Each file has its own copy, since the linker might
/// otherwise choose one that was built for a newer CPU.
template <class T>
__attribute__((noinline, const)) static T fma(T a, T b, T c) {
  using word = unsigned_like<T>;
  constexpr int fraction_bits = sizeof(T) == 4 ? 23 : 52;
  constexpr int least_exponent = sizeof(T) == 4 ? -149 : -1074;
  constexpr word sign = ~(~word{0} >> 1);
  constexpr word unit = word{1} << fraction_bits;
  constexpr word infinity = sign - unit;
  const auto term_of = [](word size) {
    const word steps = size < unit ? 0 : size / unit - 1;
    return term{size - steps * unit, least_exponent + static_cast<int>(steps)};
  };
  const word product_sign = (bit_cast<word>(a) ^ bit_cast<word>(b)) & sign;
  const word c_sign = bit_cast<word>(c) & sign;
  const word a_size = bit_cast<word>(a) & ~sign;
  const word b_size = bit_cast<word>(b) & ~sign;
  const word c_size = bit_cast<word>(c) & ~sign;

  const bool has_zero = a_size == 0 || b_size == 0;
  if (a_size > infinity || b_size > infinity || c_size > infinity) {
    const T first = a_size > infinity ? a : b_size > infinity ? b : c;
    return bit_cast<T>(bit_cast<word>(first) | unit / 2);
  }
  if (a_size == infinity || b_size == infinity) {
    const bool is_undefined = has_zero || (c_size == infinity && c_sign != product_sign);
    return bit_cast<T>(is_undefined ? sign | infinity | unit / 2 : product_sign | infinity);
  }
  if (has_zero && c_size == 0) return bit_cast<T>(product_sign & c_sign);
  if (has_zero || c_size == infinity) return c;

  // Both terms end in 20 zeros or more. So one loses digits only if it is too small to cancel.
  const term x = term_of(a_size);
  const term y = term_of(b_size);
  term sum = raised_to(125, {x.digits * y.digits, x.exponent + y.exponent});
  word sum_sign = product_sign;
  if (c_size != 0) {
    const term z = raised_to(125, term_of(c_size));
    const int exponent = z.exponent < sum.exponent ? sum.exponent : z.exponent;
    const u128 p = digits_at(exponent, sum);
    const u128 q = digits_at(exponent, z);
    sum = {c_sign == product_sign ? p + q : p < q ? q - p : p - q, exponent};
    if (sum.digits == 0) return bit_cast<T>(word{0});
    if (p < q) sum_sign = c_sign;
  }

  sum = raised_to(126, sum);
  const int above_least = sum.exponent + 126 - fraction_bits - least_exponent;
  const int steps = above_least < 0 ? 0 : above_least;
  const auto quarters = static_cast<u64>(digits_at(least_exponent + steps - 2, sum));
  const u64 rounded = (quarters + 1 + (quarters >> 2 & 1)) >> 2;  // a tie goes to the even one
  const u64 size = lesser<u64>(static_cast<u64>(steps) * unit + rounded, infinity);
  return bit_cast<T>(sum_sign | static_cast<word>(size));
}

}  // namespace gridrand::detail::soft
