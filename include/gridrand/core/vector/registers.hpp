// One vector register of the instruction set that this file is compiled for, and the operations
// that the compilers' vector extensions lack or do badly.
//
// Everything is in an unnamed namespace. The linker must never merge this code with a copy built
// for another instruction set.
#pragma once

#include <cstddef>
#include <utility>

#include <gridrand/core/lane.hpp>

#if defined(__x86_64__)
#include <immintrin.h>
#else
#include <arm_neon.h>
#endif

namespace gridrand::detail {
namespace {
namespace reg {

constexpr int bytes = GRIDRAND_VECTOR_BYTES;
static_assert(bytes > 0, "vectors need AVX2 and FMA, or NEON");

template <class T, int Bytes>
struct vector_of {
  using type __attribute__((vector_size(Bytes))) = T;
};
template <class T, int Bytes = bytes>
using of = typename vector_of<T, Bytes>::type;

template <class T>
constexpr int width = bytes / sizeof(T);

template <class Order, class V, int... I>
GRIDRAND_FN V shuffle(V a, V b, std::integer_sequence<int, I...> /*lanes*/) {
#if defined(__clang__)
  return __builtin_shufflevector(a, b, Order::source(I, sizeof...(I))...);
#else
  using index = conditional<sizeof a[0] == 1, u8, unsigned_like<decltype(a[0])>>;
  return __builtin_shuffle(a, b, of<index>{Order::source(I, sizeof...(I))...});
#endif
}

/// Lane i of n is lane Order::source(i, n) of a followed by b.
template <class Order, class V>
GRIDRAND_FN V shuffle(V a, V b) {
  return shuffle<Order>(a, b, std::make_integer_sequence<int, sizeof a / sizeof a[0]>{});
}

/// Alternate lanes of a and b, from their first (Half 0) or their second half.
template <int Half>
struct zip {
  static constexpr unsigned source(int i, int n) { return i / 2 + Half * n / 2 + i % 2 * n; }
};

/// The even (Odd 0) or the odd lanes of a, and then those of b.
template <int Odd>
struct unzip {
  static constexpr unsigned source(int i, int /*n*/) { return 2 * i + Odd; }
};

/// zip within each 16 bytes, taking Run lanes at a time: x86 does these in one step.
template <int Half, int Run>
struct zip_quads {
  static constexpr unsigned source(int i, int n) {
    return i / 4 * 4 + Half * 2 + (Run == 1 ? i % 4 / 2 + i % 2 * n : i % 2 + i % 4 / 2 * n);
  }
};

/// The even (Odd 0) or the odd lanes of a and b in turn.
template <int Odd>
struct zip_pairs {
  static constexpr unsigned source(int i, int n) { return i / 2 * 2 + Odd + i % 2 * n; }
};

/// The even (Odd 0) or the odd quads of a, and then those of b.
template <int Odd>
struct unzip_quads {
  static constexpr unsigned source(int i, int /*n*/) { return i / 4 * 8 + Odd * 4 + i % 4; }
};

/// Transposes each square of four lanes by four rows.
template <class V>
GRIDRAND_FN array<V, 4> transposed_quads(const V* rows) {
  const V front01 = shuffle<zip_quads<0, 1>>(rows[0], rows[1]);
  const V back01 = shuffle<zip_quads<1, 1>>(rows[0], rows[1]);
  const V front23 = shuffle<zip_quads<0, 1>>(rows[2], rows[3]);
  const V back23 = shuffle<zip_quads<1, 1>>(rows[2], rows[3]);
  return {{shuffle<zip_quads<0, 2>>(front01, front23), shuffle<zip_quads<1, 2>>(front01, front23),
           shuffle<zip_quads<0, 2>>(back01, back23), shuffle<zip_quads<1, 2>>(back01, back23)}};
}

GRIDRAND_FN array<of<u32>, width<u32>> transposed(const array<of<u32>, width<u32>>& rows) {
  constexpr int size = width<u32>;
  array<of<u32>, size> turned;
  GRIDRAND_UNROLL
  for (int first = 0; first < size; first += 4) {
    const auto four = transposed_quads(&rows[first]);
    GRIDRAND_UNROLL
    for (int i = 0; i < 4; ++i) turned[first + i] = four[i];
  }
  // Then the squares themselves change places.
  if constexpr (size > 4) {
    GRIDRAND_UNROLL
    for (int quads = 1; quads < size / 4; quads *= 2) {
      const auto before = turned;
      GRIDRAND_UNROLL
      for (int i = 0; i < size / 2; ++i) {
        const int from = i / 4 * 8 + i % 4;
        turned[i] = shuffle<unzip_quads<0>>(before[from], before[from + 4]);
        turned[i + size / 2] = shuffle<unzip_quads<1>>(before[from], before[from + 4]);
      }
    }
  }
  return turned;
}

struct swap_neighbours {
  static constexpr unsigned source(int i, int /*n*/) { return i ^ 1; }
};

GRIDRAND_FN of<u64> swap_halves(of<u64> x) {
  return of<u64>(shuffle<swap_neighbours>(of<u32>(x), of<u32>(x)));
}

template <int Bytes>
struct reverse_within {
  static constexpr unsigned source(int i, int /*n*/) { return i ^ (Bytes - 1); }
};

template <class V>
GRIDRAND_FN V reverse_bytes(V x) {
  return V(shuffle<reverse_within<sizeof x[0]>>(of<u8>(x), of<u8>(x)));
}

template <int Bits>
GRIDRAND_FN of<u32> rotate_left(of<u32> x) {
#if GRIDRAND_VECTOR_BYTES == 64
  return of<u32>(_mm512_maskz_rol_epi32(0xFFFF, __m512i(x), Bits));
#else
#if GRIDRAND_VECTOR_BYTES == 32
  if constexpr (Bits % 8 == 0) {
    constexpr int low = 0x03020100U << Bits | 0x03020100U >> (32 - Bits);
    constexpr int next = 0x04040404;
    return of<u32>(_mm256_shuffle_epi8(
        __m256i(x), _mm256_setr_epi32(low, low + next, low + 2 * next, low + 3 * next, low,
                                      low + next, low + 2 * next, low + 3 * next)));
  }
#endif
  return x << Bits | x >> (32 - Bits);
#endif
}

GRIDRAND_FN of<float, 16> load_row(const void* table, u64 offset) {
  of<float, 16> loaded;
  __builtin_memcpy(&loaded, __builtin_assume_aligned(static_cast<const u8*>(table) + offset, 16),
                   sizeof loaded);
  return loaded;
}

#if GRIDRAND_VECTOR_BYTES == 64

/// The full products of the low halves. (GCC 12's unmasked intrinsics draw false warnings.)
GRIDRAND_FN of<u64> mul_low_halves(of<u64> a, of<u64> b) {
  return of<u64>(_mm512_maskz_mul_epu32(0xFF, __m512i(a), __m512i(b)));
}

/// Bit i is the top bit of lane i.
GRIDRAND_FN u32 top_bits(of<i32> mask) {
  return _mm512_movepi32_mask(__m512i(mask));
}
GRIDRAND_FN u32 top_bits(of<i64> mask) {
  return _mm512_movepi64_mask(__m512i(mask));
}

/// The row that the first byte offset of each 16 bytes names, side by side.
template <class T, class U>
GRIDRAND_FN of<T> load_rows(const lane::row<T>* table, const U* offsets) {
  constexpr int step = 16 / sizeof(T);
  const auto row = [&](int i) __attribute__((always_inline)) {
    return _mm512_castps128_ps512(load_row(table, offsets[i * step]));
  };
  const __m512 rows = _mm512_mask_shuffle_f32x4(row(0), 0x0FF0, row(1), row(2), 0);  // joins three
  return of<T>(_mm512_mask_broadcast_f32x4(rows, 0xF000, load_row(table, offsets[3 * step])));
}

#elif GRIDRAND_VECTOR_BYTES == 32

GRIDRAND_FN of<u64> mul_low_halves(of<u64> a, of<u64> b) {
  return of<u64>(_mm256_mul_epu32(__m256i(a), __m256i(b)));
}

GRIDRAND_FN u32 top_bits(of<i32> mask) {
  return _mm256_movemask_ps(__m256(mask));
}
GRIDRAND_FN u32 top_bits(of<i64> mask) {
  return _mm256_movemask_pd(__m256d(mask));
}

template <class T, class U>
GRIDRAND_FN of<T> load_rows(const lane::row<T>* table, const U* offsets) {
  return of<T>(
      _mm256_set_m128(load_row(table, offsets[16 / sizeof(T)]), load_row(table, offsets[0])));
}

#else

GRIDRAND_FN of<u64> mul_low_halves(of<u64> a, of<u64> b) {
  return vmull_u32(vmovn_u64(a), vmovn_u64(b));
}

// Each lane of a mask is all ones or zero.
GRIDRAND_FN u32 top_bits(of<i32> mask) {
  return vaddvq_u32(of<u32>(mask) & of<u32>{1, 2, 4, 8});
}
GRIDRAND_FN u32 top_bits(of<i64> mask) {
  return low_word(vaddvq_u64(of<u64>(mask) & of<u64>{1, 2}));
}

template <class T, class U>
GRIDRAND_FN of<T> load_rows(const lane::row<T>* table, const U* offsets) {
  return of<T>(load_row(table, offsets[0]));
}

#endif

GRIDRAND_FN of<u32> mul_high(of<u32> a, u32 b) {
  const of<u64> factor = of<u64>{} + b;
  return shuffle<zip_pairs<1>>(of<u32>(mul_low_halves(of<u64>(a), factor)),
                               of<u32>(mul_low_halves(of<u64>(a) >> 32, factor)));
}

}  // namespace reg
}  // namespace
}  // namespace gridrand::detail
