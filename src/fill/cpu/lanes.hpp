// The vector lane type, with the operations of core/lane.hpp and core/rounded.hpp. Real operators
// are safe here because the library sets its own flags: no contraction and no fast-math.
#pragma once

#include <gridrand/core/type_list.hpp>

#include "registers.hpp"

namespace gridrand::detail {
namespace {

/// K registers of T. Working on several at once hides the latency of dependent instructions.
template <class T, int K>
struct lanes {
  using native = reg::of<T>;
  static constexpr int count = K * reg::width<T>;

  native r[K];

  lanes() = default;
  GRIDRAND_FN lanes(T scalar) {  // implicit, so that constants broadcast
    GRIDRAND_UNROLL
    for (native& each : r) each = scalar - native{};
  }
};

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a declarator
// Defines `signature`, whose result holds `expression` for each register k.
#define GRIDRAND_EACH_REGISTER(Result, signature, expression) \
  GRIDRAND_FN auto signature {                                \
    lanes<Result, K> result;                                  \
    GRIDRAND_UNROLL                                           \
    for (int k = 0; k < K; ++k) result.r[k] = (expression);   \
    return result;                                            \
  }
// NOLINTEND(bugprone-macro-parentheses)

// A parameter of this type takes no part in deduction, so a scalar converts to it.
template <class T, int K>
using operand = typename type_tag<lanes<T, K>>::type;

// clang-format off
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator+(lanes<T, K> a, operand<T, K> b), a.r[k] + b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator-(lanes<T, K> a, operand<T, K> b), a.r[k] - b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator*(lanes<T, K> a, operand<T, K> b), a.r[k] * b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator^(lanes<T, K> a, operand<T, K> b), a.r[k] ^ b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator&(lanes<T, K> a, operand<T, K> b), a.r[k] & b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator|(lanes<T, K> a, operand<T, K> b), a.r[k] | b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator~(lanes<T, K> a), ~a.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator-(lanes<T, K> a), -a.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator<<(lanes<T, K> a, int bits), a.r[k] << bits)
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator>>(lanes<T, K> a, int bits), a.r[k] >> bits)

template <class T, int K> GRIDRAND_EACH_REGISTER(T, add(lanes<T, K> a, operand<T, K> b), a.r[k] + b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, sub(lanes<T, K> a, operand<T, K> b), a.r[k] - b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, mul(lanes<T, K> a, operand<T, K> b), a.r[k] * b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, div(lanes<T, K> a, operand<T, K> b), a.r[k] / b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, sqrt(lanes<T, K> x), reg::sqrt(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, fma(lanes<T, K> a, operand<T, K> b, operand<T, K> c), reg::fma(a.r[k], b.r[k], c.r[k]))

template <class T, int K> GRIDRAND_EACH_REGISTER(signed_like<T>, less(lanes<T, K> a, operand<T, K> b), a.r[k] < b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, both(lanes<T, K> a, lanes<T, K> b), a.r[k] & b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, inverse(lanes<T, K> mask), ~mask.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, select(lanes<signed_like<T>, K> mask, lanes<T, K> a, operand<T, K> b), mask.r[k] ? a.r[k] : b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, at_least(lanes<T, K> x, operand<T, K> low), x.r[k] < low.r[k] ? low.r[k] : x.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, at_most(lanes<T, K> x, operand<T, K> high), high.r[k] < x.r[k] ? high.r[k] : x.r[k])

template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, to_real(lanes<T, K> x), reg::to_real(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, signed_to_real(lanes<T, K> x), reg::signed_to_real(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, as_real(lanes<T, K> x), reg::of<real_like<T>>(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(unsigned_like<T>, as_bits(lanes<T, K> x), reg::of<unsigned_like<T>>(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, spread_top_bit(lanes<T, K> x), reg::of<T>(reg::of<signed_like<T>>(x.r[k]) >> (8 * sizeof(T) - 1)))

template <class T, int K> GRIDRAND_EACH_REGISTER(T, reverse_bytes(lanes<T, K> x), reg::reverse_bytes(x.r[k]))
template <int Bits, int K> GRIDRAND_EACH_REGISTER(u32, rotate_left(lanes<u32, K> x), reg::rotate_left<Bits>(x.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u64, swap_halves(lanes<u64, K> x), reg::swap_halves(x.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u64, mul_low_halves(lanes<u64, K> a, operand<u64, K> b), reg::mul_low_halves(a.r[k], b.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u32, mul_high(lanes<u32, K> a, u32 b), reg::mul_high(a.r[k], b))
// clang-format on

#undef GRIDRAND_EACH_REGISTER

/// Bit i is set where lane i of the mask is.
template <class T, int K>
GRIDRAND_FN u64 lane_bits(lanes<T, K> mask) {
  u64 bits = 0;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) bits |= u64{reg::top_bits(mask.r[k])} << k * reg::width<T>;
  return bits;
}

template <class T, int K>
GRIDRAND_FN bool any(lanes<T, K> mask) {
  reg::of<T> either{};
  GRIDRAND_UNROLL
  for (const auto& each : mask.r) either |= each;
  return reg::top_bits(either) != 0;
}

template <int K>
GRIDRAND_FN lane::wide_product<lanes<u32, K>> mul_wide(lanes<u32, K> a, u32 b) {
  return {mul_high(a, b), a * b};
}

template <int K>
GRIDRAND_FN lane::wide_product<lanes<u64, K>> mul_wide(lanes<u64, K> a, u64 b) {
  constexpr u64 low_half = 0xFFFFFFFF;
  const auto lowest = mul_low_halves(a, b);
  const auto first = mul_low_halves(a >> 32, b) + (lowest >> 32);
  const auto second = mul_low_halves(a, b >> 32) + (first & low_half);
  return {mul_low_halves(a >> 32, b >> 32) + (first >> 32) + (second >> 32),
          second << 32 | (lowest & low_half)};
}

/// Here a lane is a word in the low half of 64 bits, with anything in the high half. The multiply
/// instructions read words that way, so no step is spent packing them.
template <int K>
GRIDRAND_FN lane::wide_product<lanes<u64, K>> mul_wide(lanes<u64, K> a, u32 b) {
  const auto product = mul_low_halves(a, b);
  return {swap_halves(product), product};
}

/// Lanes keep their width, and the store narrows them.
template <class Narrow, class T, int K>
GRIDRAND_FN lanes<T, K> narrow(lanes<T, K> x) {
  return x;
}

template <class Function, int K>
GRIDRAND_FN lanes<double, K> select_rare(lanes<i64, K> mask, lanes<u64, K> argument,
                                         lanes<double, K> usual) {
  if (__builtin_expect(!any(mask), 1)) return usual;

  constexpr int count = lanes<double, K>::count;
  const auto chosen = bit_cast<array<i64, count>>(mask);
  const auto arguments = bit_cast<array<u64, count>>(argument);
  auto results = bit_cast<array<double, count>>(usual);
  GRIDRAND_ROLLED
  for (int i = 0; i < count; ++i) {
    if (chosen[i] != 0) results[i] = Function::of(arguments[i]);
  }
  return bit_cast<lanes<double, K>>(results);
}

template <class T, class U, int K>
GRIDRAND_FN lanes<T, K> gather(const T* table, lanes<U, K> index) {
  constexpr int count = lanes<U, K>::count;
  const auto indices = bit_cast<array<U, count>>(index);
  array<T, count> found;
  for (int i = 0; i < count; ++i) found[i] = table[indices[i]];
  return bit_cast<lanes<T, K>>(found);
}

/// Loads whole rows and transposes them, which beats a gather for each column.
template <u32 First = 0, class T, class U, int K>
GRIDRAND_FN array<lanes<T, K>, 16 / sizeof(T)> lookup(const lane::row<T>* table,
                                                      lanes<U, K> index) {
  constexpr int count = 16 / sizeof(T);
  auto offsets = bit_cast<array<U, lanes<U, K>::count>>((index - First) << 4);
  // From the widest registers, sixteen offsets come back quicker through memory than by extraction.
  if constexpr (reg::width<U> == 16) __asm__("" : "+m"(offsets));
  array<lanes<T, K>, count> columns;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    reg::of<T> rows[count];
    GRIDRAND_UNROLL
    for (int i = 0; i < count; ++i)
      rows[i] = reg::load_rows(table, &offsets[k * reg::width<U> + i]);
    if constexpr (count == 2) {
      columns[0].r[k] = reg::shuffle<reg::zip_pairs<0>>(rows[0], rows[1]);
      columns[1].r[k] = reg::shuffle<reg::zip_pairs<1>>(rows[0], rows[1]);
    } else {
      const auto front01 = reg::shuffle<reg::zip_quads<0, 1>>(rows[0], rows[1]);
      const auto back01 = reg::shuffle<reg::zip_quads<1, 1>>(rows[0], rows[1]);
      const auto front23 = reg::shuffle<reg::zip_quads<0, 1>>(rows[2], rows[3]);
      const auto back23 = reg::shuffle<reg::zip_quads<1, 1>>(rows[2], rows[3]);
      columns[0].r[k] = reg::shuffle<reg::zip_quads<0, 2>>(front01, front23);
      columns[1].r[k] = reg::shuffle<reg::zip_quads<1, 2>>(front01, front23);
      columns[2].r[k] = reg::shuffle<reg::zip_quads<0, 2>>(back01, back23);
      columns[3].r[k] = reg::shuffle<reg::zip_quads<1, 2>>(back01, back23);
    }
  }
  return columns;
}

}  // namespace
}  // namespace gridrand::detail

template <class T, int K>
struct gridrand::lane::element_of<gridrand::detail::lanes<T, K>> {
  using type = T;
};
