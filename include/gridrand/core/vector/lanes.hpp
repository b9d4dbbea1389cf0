// The vector lane type, with the operations of core/lane.hpp and core/rounded.hpp. Its operators
// are for integers, but for unary minus.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/core/vector/rounded.hpp>

namespace gridrand::detail {
namespace {

// The overloads below would hide these from any code that follows, in this namespace.
using detail::lesser, detail::opaque;
using lane::add, lane::sub, lane::mul, lane::div, lane::sqrt, lane::fma, lane::less, lane::same,
    lane::either, lane::both, lane::inverse, lane::any, lane::select, lane::when, lane::at_least,
    lane::at_most, lane::to_real, lane::signed_to_real, lane::as_real, lane::as_bits,
    lane::whole_part, lane::cast, lane::mask_for, lane::narrow, lane::widen, lane::round_to_float,
    lane::spread_top_bit, lane::reverse_bytes, lane::rotate_left, lane::mul_wide, lane::modulo,
    lane::select_rare, lane::gather, lane::gather_pair, lane::lookup, lane::lookup_mostly;

template <class Action, int... Numbers>
GRIDRAND_FN void each_register(const Action& action,
                               std::integer_sequence<int, Numbers...> /*numbers*/) {
  (action(Numbers), ...);
}

/// Calls action(k) for each k below K. GCC would unroll a loop only after all inlining, and keep
/// its lanes in memory until then, which takes it three times as long to compile.
template <int K, class Action>
GRIDRAND_FN void each_register(const Action& action) {
  each_register(action, std::make_integer_sequence<int, K>{});
}

/// K registers of T. Working on several at once hides the latency of dependent instructions.
template <class T, int K>
struct lanes {
  using native = reg::of<T>;
  static constexpr int count = K * reg::width<T>;

  native r[K];

  lanes() = default;
  GRIDRAND_FN lanes(T scalar) {  // implicit, so that constants broadcast
    each_register<K>([&](int k) __attribute__((always_inline)) { r[k] = scalar - native{}; });
  }
};

/// N lanes of T. Where types of both widths meet, N is a multiple of reg::width<u32>.
template <class T, int N>
using n_lanes = lanes<T, N / reg::width<T>>;

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are a type and a declarator
// Defines `signature`, whose result holds `expression` for each register k.
#define GRIDRAND_EACH_REGISTER(Result, signature, expression)                                    \
  GRIDRAND_FN auto signature {                                                                   \
    lanes<Result, K> result;                                                                     \
    each_register<K>([&](int k) __attribute__((always_inline)) { result.r[k] = (expression); }); \
    return result;                                                                               \
  }
// The same with a loop. Given masks any sooner, GCC combines those of AVX-512 in more steps.
#define GRIDRAND_EACH_MASK(Result, signature, expression)   \
  GRIDRAND_FN auto signature {                              \
    lanes<Result, K> result;                                \
    GRIDRAND_UNROLL                                         \
    for (int k = 0; k < K; ++k) result.r[k] = (expression); \
    return result;                                          \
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
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator<<(lanes<T, K> a, lanes<T, K> bits), a.r[k] << bits.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, operator>>(lanes<T, K> a, lanes<T, K> bits), a.r[k] >> bits.r[k])

template <class T, int K> GRIDRAND_EACH_REGISTER(T, opaque(lanes<T, K> x), reg::opaque(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, add(lanes<T, K> a, operand<T, K> b), reg::add(a.r[k], b.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, sub(lanes<T, K> a, operand<T, K> b), reg::sub(a.r[k], b.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, mul(lanes<T, K> a, operand<T, K> b), reg::mul(a.r[k], b.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, div(lanes<T, K> a, operand<T, K> b), reg::div(a.r[k], b.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, sqrt(lanes<T, K> x), reg::sqrt(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, fma(lanes<T, K> a, operand<T, K> b, operand<T, K> c), reg::fma(a.r[k], b.r[k], c.r[k]))

template <class T, int K> GRIDRAND_EACH_REGISTER(signed_like<T>, less(lanes<T, K> a, operand<T, K> b), a.r[k] < b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(signed_like<T>, same(lanes<T, K> a, operand<T, K> b), a.r[k] == b.r[k])
template <class T, int K> GRIDRAND_EACH_MASK(T, either(lanes<T, K> a, lanes<T, K> b), a.r[k] | b.r[k])
template <class T, int K> GRIDRAND_EACH_MASK(T, both(lanes<T, K> a, lanes<T, K> b), a.r[k] & b.r[k])
template <class T, int K> GRIDRAND_EACH_MASK(T, inverse(lanes<T, K> mask), ~mask.r[k])
template <class T, int K> GRIDRAND_EACH_MASK(T, select(lanes<signed_like<T>, K> mask, lanes<T, K> a, operand<T, K> b), mask.r[k] ? a.r[k] : b.r[k])
// GCC would choose between two whole structs by way of memory.
template <class T, int K> GRIDRAND_EACH_REGISTER(T, when(bool all, lanes<T, K> a, lanes<T, K> b), all ? reg::of<T>{a.r[k]} : reg::of<T>{b.r[k]})
template <class T, int K> GRIDRAND_EACH_REGISTER(T, at_least(lanes<T, K> x, operand<T, K> low), reg::first_if_greater(low.r[k], x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, at_most(lanes<T, K> x, operand<T, K> high), reg::first_if_less(high.r[k], x.r[k]))

template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, to_real(lanes<T, K> x), reg::to_real(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, signed_to_real(lanes<T, K> x), reg::signed_to_real(x.r[k]))
template <class T, int K> GRIDRAND_EACH_REGISTER(real_like<T>, as_real(lanes<T, K> x), reg::of<real_like<T>>(reg::fenced_bits(x.r[k])))
template <class T, int K> GRIDRAND_EACH_REGISTER(unsigned_like<T>, as_bits(lanes<T, K> x), reg::fenced_bits(reg::of<unsigned_like<T>>(x.r[k])))
template <class T, int K> GRIDRAND_EACH_REGISTER(T, spread_top_bit(lanes<T, K> x), reg::of<T>(reg::of<signed_like<T>>(x.r[k]) >> (8 * sizeof(T) - 1)))
template <int Bits = 63, int K> GRIDRAND_EACH_REGISTER(u64, whole_part(lanes<double, K> x), reg::whole_part(x.r[k]))

template <class T, int K> GRIDRAND_EACH_REGISTER(T, modulo(lanes<T, K> a, operand<T, K> b), a.r[k] % b.r[k])
template <class T, int K> GRIDRAND_EACH_REGISTER(T, reverse_bytes(lanes<T, K> x), reg::reverse_bytes(x.r[k]))
template <int Bits, int K> GRIDRAND_EACH_REGISTER(u32, rotate_left(lanes<u32, K> x), reg::rotate_left<Bits>(x.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u64, swap_halves(lanes<u64, K> x), reg::swap_halves(x.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u64, mul_low_halves(lanes<u64, K> a, operand<u64, K> b), reg::mul_low_halves(a.r[k], b.r[k]))
template <int K> GRIDRAND_EACH_REGISTER(u32, mul_high(lanes<u32, K> a, u32 b), reg::mul_high(a.r[k], b))
// clang-format on

#undef GRIDRAND_EACH_REGISTER
#undef GRIDRAND_EACH_MASK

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
  reg::of<T> some{};
  GRIDRAND_UNROLL
  for (const auto& each : mask.r) some |= each;
  return reg::top_bits(some) != 0;
}

template <class T, int K>
GRIDRAND_FN lanes<T, K> lesser(lanes<T, K> a, lanes<T, K> b) {
  return select(less(b, a), b, a);
}

/// Either side may be one value for all lanes.
template <class M, int K, class A>
GRIDRAND_FN lanes<lane::element<A>, K> when(lanes<M, K> mask, A a, operand<lane::element<A>, K> b) {
  return select(mask, lanes<lane::element<A>, K>{a}, b);
}

template <int K>
GRIDRAND_FN lane::wide_product<lanes<u32, K>> mul_wide(lanes<u32, K> a, u32 b) {
  return {mul_high(a, b), a * b};
}

template <int K>
GRIDRAND_FN lane::wide_product<lanes<u32, K>> mul_wide(lanes<u32, K> a, lanes<u32, K> b) {
  const auto left = bit_cast<lanes<u64, K>>(a);
  const auto right = bit_cast<lanes<u64, K>>(b);
  const auto even = mul_low_halves(left, right);
  const auto odd = mul_low_halves(left >> 32, right >> 32);
  return {bit_cast<lanes<u32, K>>(even >> 32 | (odd & ~u64{0xFFFFFFFF})), a * b};
}

template <int K, class B, class = typename only_if<is_same<lane::element<B>, u64>>::type>
GRIDRAND_FN lane::wide_product<lanes<u64, K>> mul_wide(lanes<u64, K> a, B b) {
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

template <int K>
GRIDRAND_FN lanes<double, 2 * K> widen(lanes<float, K> x) {
  lanes<double, 2 * K> wide;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    wide.r[2 * k] = reg::widen<0>(x.r[k]);
    wide.r[2 * k + 1] = reg::widen<1>(x.r[k]);
  }
  return wide;
}

template <int K>
GRIDRAND_FN lanes<float, K / 2> round_to_float(lanes<double, K> x) {
  lanes<float, K / 2> rounded;
  GRIDRAND_UNROLL
  for (int k = 0; k < K / 2; ++k) rounded.r[k] = reg::round_to_float(x.r[2 * k], x.r[2 * k + 1]);
  return rounded;
}

template <class To, class T, int K>
GRIDRAND_FN n_lanes<To, lanes<T, K>::count> cast(lanes<T, K> x) {
  n_lanes<To, lanes<T, K>::count> made;
  if constexpr (is_same<T, float> && is_same<To, double>) {
    made = widen(x);
  } else if constexpr (is_same<T, double> && is_same<To, float>) {
    made = round_to_float(x);
  } else if constexpr (sizeof(To) == sizeof(T)) {
    GRIDRAND_UNROLL
    for (int k = 0; k < K; ++k) made.r[k] = reg::of<To>(x.r[k]);
  } else if constexpr (sizeof(To) < sizeof(T)) {
    GRIDRAND_UNROLL
    for (int k = 0; k < K / 2; ++k) {
      made.r[k] = reg::shuffle<reg::unzip<0>>(reg::of<To>(x.r[2 * k]), reg::of<To>(x.r[2 * k + 1]));
    }
  } else {
    GRIDRAND_UNROLL
    for (int k = 0; k < K; ++k) {
      const reg::of<T> high = is_signed<T> ? x.r[k] >> 31 : reg::of<T>{};
      made.r[2 * k] = reg::of<To>(reg::shuffle<reg::zip<0>>(x.r[k], high));
      made.r[2 * k + 1] = reg::of<To>(reg::shuffle<reg::zip<1>>(x.r[k], high));
    }
  }
  return made;
}

template <class Lanes, class M, int K>
GRIDRAND_FN auto mask_for(lanes<M, K> mask) {
  return cast<signed_like<lane::element<Lanes>>>(mask);
}

/// Lanes keep their width, and the store narrows them.
template <class Narrow, class T, int K>
GRIDRAND_FN lanes<T, K> narrow(lanes<T, K> x) {
  return x;
}

// Inlined, this would make GCC copy its arguments to memory on the usual path too.
template <class Function>
__attribute__((noinline, cold, const)) reg::of<double> redo_lanes(u32 chosen, reg::of<u64> argument,
                                                                  reg::of<double> results) {
  for (; chosen != 0; chosen &= chosen - 1) {
    const int i = __builtin_ctz(chosen);
    results[i] = Function::of(argument[i]);
  }
  return results;
}

template <class Function, int K>
GRIDRAND_FN lanes<double, K> select_rare(lanes<i64, K> mask, lanes<u64, K> argument,
                                         lanes<double, K> usual) {
  if (GRIDRAND_USUALLY(!any(mask))) return usual;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    usual.r[k] = redo_lanes<Function>(reg::top_bits(mask.r[k]), argument.r[k], usual.r[k]);
  }
  return usual;
}

template <class T, class U, int K>
GRIDRAND_FN lanes<T, K> gather(const T* table, lanes<U, K> index) {
  constexpr int count = lanes<U, K>::count;
  const auto indices = bit_cast<array<U, count>>(index);
  array<T, count> found;
  for (int i = 0; i < count; ++i) found[i] = table[indices[i]];
  return bit_cast<lanes<T, K>>(found);
}

template <int K>
GRIDRAND_FN lanes<u64, K> gather_pair(const u32* words, lanes<u64, K> index) {
  auto items = bit_cast<array<u64, lanes<u64, K>::count>>(index);
  for (u64& item : items.items) __builtin_memcpy(&item, words + item, sizeof item);
  return bit_cast<lanes<u64, K>>(items);
}

/// Of rows `index - First`, in bytes.
template <u32 First, class U, int K>
GRIDRAND_FN lanes<U, K> row_offsets(lanes<U, K> index) {
  return (index - First) << 4;
}

/// Loads whole rows and transposes them, which beats a gather for each column.
template <int K, class T, class U>
GRIDRAND_FN array<lanes<T, K>, 16 / sizeof(T)> rows_at(const lane::row<T>* table,
                                                       const U* offsets) {
  constexpr int count = 16 / sizeof(T);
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
      const auto turned = reg::transposed_quads(rows);
      GRIDRAND_UNROLL
      for (int i = 0; i < count; ++i) columns[i].r[k] = turned[i];
    }
  }
  return columns;
}

template <u32 First = 0, class T, class U, int K>
GRIDRAND_FN array<lanes<T, K>, 16 / sizeof(T)> lookup(const lane::row<T>* table,
                                                      lanes<U, K> index) {
  const auto offsets = bit_cast<array<U, lanes<U, K>::count>>(row_offsets<First>(index));
  return rows_at<K>(table, offsets.items);
}

#if GRIDRAND_VECTOR_BYTES == 64

/// One column of sixteen rows. The compiler folds it into a constant.
template <int... Rows>
GRIDRAND_FN reg::of<float> column_of(const lane::row<float>* first, int column,
                                     std::integer_sequence<int, Rows...> /*rows*/) {
  return reg::of<float>{first[Rows].columns[column]...};
}

/// For each lane, the row `place` modulo 64 of those from `first` on. Each column is four
/// registers, and two permutations pick from them.
GRIDRAND_FN array<lanes<float, 1>, 4> one_of_64_rows(const lane::row<float>* first,
                                                     lanes<u32, 1> place) {
  const auto chosen = __m512i(place.r[0]);
  const __mmask16 upper = _mm512_test_epi32_mask(chosen, _mm512_set1_epi32(32));
  const __mmask16 lower = _knot_mask16(upper);
  array<lanes<float, 1>, 4> columns;
  GRIDRAND_UNROLL
  for (int i = 0; i < 4; ++i) {
    const auto part = [&](int quarter) __attribute__((always_inline)) {
      return column_of(first + 16 * quarter, i, std::make_integer_sequence<int, 16>{});
    };
    // A lane outside the mask keeps its index, for the second step to use.
    const __m512 half = _mm512_mask2_permutex2var_ps(part(0), chosen, lower, part(1));
    columns[i].r[0] = _mm512_mask2_permutex2var_ps(part(2), __m512i(half), upper, part(3));
  }
  return columns;
}

template <u32 First, int Common, int K>
GRIDRAND_FN array<lanes<float, K>, 4> lookup_mostly(const lane::row<float>* table,
                                                    lanes<u32, K> index) {
  const lanes<u32, K> place = index - (First + Common);
  array<lanes<float, K>, 4> columns;
  GRIDRAND_UNROLL
  for (int k = 0; k < K; ++k) {
    const auto chosen = __m512i(place.r[k]);
    auto common = one_of_64_rows(table + Common, bit_cast<lanes<u32, 1>>(chosen));
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) columns[i].r[k] = common[i].r[0];
    u32 rare = _mm512_cmpge_epu32_mask(chosen, _mm512_set1_epi32(64));
    for (; GRIDRAND_SELDOM(rare != 0); rare &= rare - 1) {
      const auto one = static_cast<__mmask16>(rare & (0 - rare));
      const auto& row = table[reg::of<int>(_mm512_maskz_compress_epi32(one, chosen))[0] + Common];
      GRIDRAND_UNROLL
      for (int i = 0; i < 4; ++i) {
        columns[i].r[k] = _mm512_mask_mov_ps(columns[i].r[k], one, _mm512_set1_ps(row.columns[i]));
      }
    }
  }
  return columns;
}

#else

template <u32 First, int Common, int K>
GRIDRAND_FN array<lanes<float, K>, 4> lookup_mostly(const lane::row<float>* table,
                                                    lanes<u32, K> index) {
  return lookup<First>(table, index);
}

#endif

}  // namespace
}  // namespace gridrand::detail

template <class T, int K>
struct gridrand::lane::element_of<gridrand::detail::lanes<T, K>> {
  using type = T;
};
template <class T, class Own, int K>
struct gridrand::lane::with_element<T, gridrand::detail::lanes<Own, K>> {
  using type = gridrand::detail::n_lanes<T, gridrand::detail::lanes<Own, K>::count>;
};
template <class T, int K>
inline constexpr int gridrand::lane::count_of_lanes<gridrand::detail::lanes<T, K>> =
    gridrand::detail::lanes<T, K>::count;
