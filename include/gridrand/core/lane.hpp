// The named operations that every algorithm is written in, for lanes of width one.
//
// An algorithm is a template over its lane type and calls these functions unqualified. The CPU
// fills instantiate it with vectors, whose overloads are found by argument-dependent lookup.
// Integer lanes also have + - ^ & | ~ << >>, and real lanes have unary minus. Arithmetic on reals
// is in rounded.hpp.
#pragma once

#include <gridrand/core/rounded.hpp>
#include <gridrand/core/types.hpp>

namespace gridrand::lane {

template <class Lanes>
struct element_of {
  using type = Lanes;
};
/// The type of one lane.
template <class Lanes>
using element = typename element_of<Lanes>::type;

template <class T, class Lanes>
struct with_element {
  using type = T;
};
/// As many lanes of T.
template <class T, class Lanes>
using like = typename with_element<T, Lanes>::type;

template <class Lanes>
inline constexpr int count_of_lanes = 1;

template <class Lanes>
inline constexpr bool is_single = count_of_lanes<Lanes> == 1;

/// What a comparison of two such gives.
template <class Lanes>
using mask_of = detail::conditional<count_of_lanes<Lanes> == 1, bool,
                                    like<detail::signed_like<element<Lanes>>, Lanes>>;

/// What makes a mask of these that is set everywhere.
template <class Lanes>
inline constexpr element<mask_of<Lanes>> all_set = static_cast<element<mask_of<Lanes>>>(-1);

template <class U>
struct wide_product {
  U high;
  U low;
};

GRIDRAND_FN wide_product<u32> mul_wide(u32 a, u32 b) {
#if defined(__CUDA_ARCH__)
  // Written in C++ this becomes a 64-bit multiply, which ptxas follows with an addition of zero.
  unsigned long long product;
  asm("mul.wide.u32 %0, %1, %2;" : "=l"(product) : "r"(a), "r"(b));
#else
  const u64 product = u64{a} * b;
#endif
  return {detail::high_word(product), detail::low_word(product)};
}

GRIDRAND_FN wide_product<u64> mul_wide(u64 a, u64 b) {
#if defined(__CUDA_ARCH__)
  return {__umul64hi(a, b), a * b};
#else
  return {static_cast<u64>(__uint128_t{a} * b >> 64), a * b};
#endif
}

template <class U, class = detail::if_integer<U>>
GRIDRAND_FN U modulo(U a, U b) {
  return a % b;
}

template <int Bits>
GRIDRAND_FN u32 rotate_left(u32 x) {
  return x << Bits | x >> (32 - Bits);
}

GRIDRAND_FN u32 reverse_bytes(u32 x) {
  return x << 24 | (x & 0xFF00U) << 8 | (x >> 8 & 0xFF00U) | x >> 24;
}
GRIDRAND_FN u64 reverse_bytes(u64 x) {
  return detail::join(reverse_bytes(detail::low_word(x)), reverse_bytes(detail::high_word(x)));
}

template <class U>
GRIDRAND_FN U reverse_bits(U x) {
#if defined(__CUDA_ARCH__)
  if constexpr (sizeof x == 4) {
    return __brev(x);
  } else {
    return __brevll(x);
  }
#else
  x = reverse_bytes(x);
  GRIDRAND_UNROLL
  for (int stage = 0; stage < 3; ++stage) {
    const int run = 1 << stage;
    const element<U> lower = ~element<U>{0} / ((1U << run) + 1);  // 0x55..., 0x33..., 0x0F...
    x = (x & lower) << run | (x >> run & lower);
  }
  return x;
#endif
}

/// All ones where the top bit is set, else zero.
GRIDRAND_FN u32 spread_top_bit(u32 x) {
  return static_cast<u32>(static_cast<i32>(x) >> 31);
}
GRIDRAND_FN u64 spread_top_bit(u64 x) {
  return static_cast<u64>(static_cast<i64>(x) >> 63);
}

/// (x & Kept) | Added.
template <u64 Kept, u64 Added, class U>
GRIDRAND_FN U keep_and_set(U x) {
#if defined(__CUDA_ARCH__)
  // Given two constants, ptxas would spend an instruction on each.
  if constexpr (sizeof x == 4) {
    asm("lop3.b32 %0, %1, %2, %3, 0xEA;" : "=r"(x) : "r"(x), "r"(u32{Kept}), "r"(u32{Added}));
    return x;
  }
#endif
  return (x & element<U>{Kept}) | element<U>{Added};
}

/// The low bits, as the integer type T.
template <class T>
GRIDRAND_FN T narrow(u64 x) {
  return static_cast<T>(x);
}

/// static_cast, from one integer type to another or from one real type to another.
template <class T, class From, class = typename detail::only_if<is_single<From>>::type>
GRIDRAND_FN T cast(From x) {
  return static_cast<T>(x);
}

/// The same mask, in the width that suits Lanes.
template <class Lanes>
GRIDRAND_FN bool mask_for(bool mask) {
  return mask;
}

/// x rounded down, for x from 0 to below 2^Bits.
template <int Bits = 63>
GRIDRAND_FN u64 whole_part(double x) {
  return Bits < 64 ? static_cast<u64>(static_cast<i64>(x)) : static_cast<u64>(x);
}

/// The nearest real of the same width.
GRIDRAND_FN float to_real(u32 x) {
  return static_cast<float>(x);
}
GRIDRAND_FN double to_real(u64 x) {
#if defined(__x86_64__) && !defined(__CUDA_ARCH__) && !defined(__AVX512F__)
  // The compiler's own conversion branches on the top bit. Both halves convert exactly.
  return add(mul(static_cast<double>(detail::high_word(x)), 0x1p32),
             static_cast<double>(detail::low_word(x)));
#else
  return static_cast<double>(x);
#endif
}

/// to_real for the integer read as two's complement.
GRIDRAND_FN float signed_to_real(u32 x) {
  return static_cast<float>(static_cast<i32>(x));
}
GRIDRAND_FN double signed_to_real(u64 x) {
  return static_cast<double>(static_cast<i64>(x));
}

/// Under -ffast-math, Clang takes the bits of a real for those of a finite one, and a real that it
/// knows to be infinite for undefined. No macro tells of its -fno-honor-infinities. GCC 13 turns an
/// infinity or a NaN that it knows into the largest finite real.
template <class U>
GRIDRAND_FN U fenced_bits(U bits) {
#if defined(__CUDA_ARCH__)
  bits = detail::opaque(bits);
#elif defined(__clang__) || __FINITE_MATH_ONLY__
  constexpr auto exponent = static_cast<U>(sizeof bits == 4 ? 0x7F800000 : u64{0x7FF} << 52);
  if (!__builtin_constant_p(bits) || (bits & exponent) == exponent) __asm__("" : "+r"(bits));
#endif
  return bits;
}

GRIDRAND_FN u32 as_bits(float x) {
  return fenced_bits(detail::bit_cast<u32>(x));
}
GRIDRAND_FN u64 as_bits(double x) {
  return fenced_bits(detail::bit_cast<u64>(x));
}
GRIDRAND_FN float as_real(u32 x) {
  return detail::bit_cast<float>(fenced_bits(x));
}
GRIDRAND_FN double as_real(u64 x) {
  return detail::bit_cast<double>(fenced_bits(x));
}

/// Neither side may be NaN or subnormal.
GRIDRAND_FN bool less(float a, float b) {
  return a < b;
}
GRIDRAND_FN bool less(double a, double b) {
  return a < b;
}

GRIDRAND_FN bool less(u32 a, u32 b) {
  return a < b;
}
GRIDRAND_FN bool less(u64 a, u64 b) {
  return a < b;
}

template <class T,
          class = typename detail::only_if<detail::is_same<T, detail::signed_like<T>>>::type>
GRIDRAND_FN bool less(T a, T b) {
  return a < b;
}

/// For integers.
template <class T, class = detail::if_integer<T>,
          class = typename detail::only_if<is_single<T>>::type>
GRIDRAND_FN bool same(T a, T b) {
  return a == b;
}

#if defined(__CUDA_ARCH__)
// By way of integers, nvcc would take these out of its predicate registers.
GRIDRAND_FN bool either(bool a, bool b) {
  return a || b;
}
GRIDRAND_FN bool both(bool a, bool b) {
  return a && b;
}
#else
GRIDRAND_FN bool either(bool a, bool b) {
  return static_cast<bool>(static_cast<int>(a) | static_cast<int>(b));
}
GRIDRAND_FN bool both(bool a, bool b) {
  return static_cast<bool>(static_cast<int>(a) & static_cast<int>(b));
}
#endif
GRIDRAND_FN bool inverse(bool mask) {
  return !mask;
}
/// Whether the mask is set in some lane.
GRIDRAND_FN bool any(bool mask) {
  return mask;
}

template <class Mask>
GRIDRAND_FN bool every(Mask mask) {
  return !any(inverse(mask));
}

/// select for a mask that parameters decide, on which one value may as well branch.
template <class T>
GRIDRAND_FN T when(bool mask, T a, detail::conditional<true, T, void> b) {
  return mask ? a : b;
}

template <class T>
GRIDRAND_FN T select(bool mask, T a, T b) {
#if defined(__CUDA_ARCH__)
  return mask ? a : b;
#else
  // The mask is random, so the compiler must be given no reason to branch.
  using word = detail::unsigned_like<T>;
  const word chosen = word{0} - mask;
  return detail::bit_cast<T>((detail::bit_cast<word>(a) & chosen) |
                             (detail::bit_cast<word>(b) & ~chosen));
#endif
}

/// select(mask, Function::of(argument), usual) for a mask that is seldom set. Vectors finish
/// those lanes in scalar code.
template <class Function>
GRIDRAND_FN double select_rare(bool mask, u64 argument, double usual) {
  return GRIDRAND_SELDOM(mask) ? Function::of(argument) : usual;
}

template <class T>
GRIDRAND_FN T gather(const T* table, detail::unsigned_like<T> index) {
  return table[index];
}

/// Two words of a table, the low one first. They need not be aligned as a u64 is.
GRIDRAND_FN u64 gather_pair(const u32* words, u64 index) {
  return detail::join(words[index + 1], words[index]);
}

/// A table row that one 16-byte load fetches.
template <class T>
struct alignas(16) row {
  array<T, 16 / sizeof(T)> columns;
};

/// Row `index - First` of a constant table. The subtraction folds into the address.
template <u32 First = 0, class T, class U>
GRIDRAND_FN array<T, 16 / sizeof(T)> lookup(const row<T>* table, U index) {
  const row<T>* chosen = table + (static_cast<i64>(index) - First);
#if defined(__CUDA_ARCH__)
  return detail::bit_cast<row<T>>(__ldg(reinterpret_cast<const uint4*>(chosen))).columns;
#else
  return chosen->columns;
#endif
}

/// lookup, for a table whose 64 rows from `Common` on serve nearly every index. The widest vectors
/// keep those rows in registers.
template <u32 First, int Common>
GRIDRAND_FN array<float, 4> lookup_mostly(const row<float>* table, u32 index) {
  return lookup<First>(table, index);
}

}  // namespace gridrand::lane

namespace gridrand::detail {

// An engine takes a u64 for its sequence, or one in each lane as two halves.
template <class U>
GRIDRAND_FN U low_word(const lane::wide_product<U>& halves) {
  return halves.low;
}
template <class U>
GRIDRAND_FN U high_word(const lane::wide_product<U>& halves) {
  return halves.high;
}

/// Its argument, which must be lanes of Word. For any other, the message here is the only error.
template <class Word, class Lanes>
GRIDRAND_FN auto as_word([[maybe_unused]] const Lanes& given) {
  constexpr bool suits = is_same<lane::element<Lanes>, Word>;
  static_assert(suits,
                "this maps a word (gr::u32 or gr::u64), not a generator or a probability: "
                "to draw a value, call rng.draw(law)");
  if constexpr (suits) {
    return given;
  } else {
    return Word{};
  }
}

/// The base of a law that maps no word, so that law(rng) says what to write.
struct drawn_by_generator {
  template <class Source>
  GRIDRAND_FN double operator()(const Source& /*rng*/) const {
    static_assert(sizeof(Source) == 0, "to draw a value, call rng.draw(law)");
    return 0;
  }
};

}  // namespace gridrand::detail
