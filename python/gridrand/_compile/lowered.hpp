// What the C++ of cuda_source.py calls, where LLVM has an instruction and C++ has no operator.
// Integers are unsigned, so that they wrap round, and hold 0 above their Bits.
#pragma once

#include <gridrand/core/lane.hpp>
#include <gridrand/core/real_format.hpp>

namespace gridrand::python {

using u128 = __uint128_t;
using i128 = __int128_t;

template <int Bits>
GRIDRAND_FN auto with_sign(u64 x) {
  if constexpr (Bits <= 32) {
    return static_cast<i32>(static_cast<u32>(x) << (32 - Bits)) >> (32 - Bits);
  } else {
    return static_cast<i64>(x << (64 - Bits)) >> (64 - Bits);
  }
}

// LLVM reads memory as whichever type suits it, and a GPU traps where that is not aligned.
template <class T>
struct __attribute__((may_alias)) aliased {
  T value;
};
template <class T, int Alignment>
using stored = aliased<detail::conditional<(Alignment < alignof(T)), array<u8, sizeof(T)>, T>>;

template <class T, int Alignment>
GRIDRAND_FN T load(const char* from) {
  const auto value = reinterpret_cast<const stored<T, Alignment>*>(from)->value;
  return detail::bit_cast<T>(value);
}

template <class T, int Alignment>
GRIDRAND_FN void store(char* to, T value) {
  auto* const place = reinterpret_cast<stored<T, Alignment>*>(to);
  place->value = detail::bit_cast<decltype(place->value)>(value);
}

/// The two may overlap, and are multiples of Unit's size.
template <class Unit>
GRIDRAND_FN void move_bytes(char* to, const char* from, u64 count) {
  if constexpr (sizeof(Unit) > 1) {
    if (count % sizeof(Unit) != 0) return move_bytes<u8>(to, from, count);
  }
  for (u64 i = 0; i < count; i += sizeof(Unit)) {
    const u64 at = to < from ? i : count - sizeof(Unit) - i;
    store<Unit, sizeof(Unit)>(to + at, load<Unit, sizeof(Unit)>(from + at));
  }
}

/// `to` is a multiple of Unit's size.
template <class Unit>
GRIDRAND_FN void set_bytes(char* to, u8 byte, u64 count) {
  const u64 whole = count / sizeof(Unit) * sizeof(Unit);
  const auto unit = static_cast<Unit>(byte * (~u64{0} / 255));
  for (u64 i = 0; i < whole; i += sizeof(Unit)) store<Unit, sizeof(Unit)>(to + i, unit);
  for (u64 i = whole; i < count; ++i) to[i] = static_cast<char>(byte);
}

/// It converts to LLVM's pair of a result and a flag.
template <int Bits, bool HasSign>
struct wrapped {
  u64 value;
  bool overflows_64_bits;

  template <class Pair>
  GRIDRAND_FN operator Pair() const {
    const u64 low = value & ~u64{0} >> (64 - Bits);
    const u64 kept = HasSign ? static_cast<u64>(with_sign<Bits>(low)) : low;
    return {static_cast<decltype(Pair::m0)>(low), overflows_64_bits || kept != value};
  }
};

template <int Bits>
GRIDRAND_FN wrapped<Bits, true> sadd(u64 a, u64 b) {
  return {a + b, static_cast<i64>((a ^ (a + b)) & (b ^ (a + b))) < 0};
}
template <int Bits>
GRIDRAND_FN wrapped<Bits, true> ssub(u64 a, u64 b) {
  return {a - b, static_cast<i64>((a ^ b) & (a ^ (a - b))) < 0};
}
template <int Bits>
GRIDRAND_FN wrapped<Bits, true> smul(u64 a, u64 b) {
  const u64 high = lane::mul_wide(a, b).high - (a >> 63) * b - (b >> 63) * a;
  return {a * b, high + (a * b >> 63) != 0};
}
template <int Bits>
GRIDRAND_FN wrapped<Bits, false> uadd(u64 a, u64 b) {
  return {a + b, a + b < a};
}
template <int Bits>
GRIDRAND_FN wrapped<Bits, false> usub(u64 a, u64 b) {
  return {a - b, a < b};
}
template <int Bits>
GRIDRAND_FN wrapped<Bits, false> umul(u64 a, u64 b) {
  return {a * b, lane::mul_wide(a, b).high != 0};
}

/// Its bit in the mask of llvm.is.fpclass. Every NaN is a quiet one.
template <class T>
GRIDRAND_FN u32 class_of(T x) {
  using format = detail::real_format<T>;
  const auto bits = lane::as_bits(x);
  const auto size = bits & ~format::sign;
  if (size > format::infinity) return 2;
  const int rank = (size > 0) + (size >= format::smallest_normal) + (size == format::infinity);
  return bits == size ? 64U << rank : 32U >> rank;
}

GRIDRAND_FN int ones_in(u64 x) {
  x -= x >> 1 & 0x5555555555555555;
  x = (x & 0x3333333333333333) + (x >> 2 & 0x3333333333333333);
  return static_cast<int>(((x + (x >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

GRIDRAND_FN int width_of(u64 x) {
  for (int step = 1; step < 64; step *= 2) x |= x >> step;
  return ones_in(x);
}

/// Reverses the order of the pieces of Piece bits among the low Bits.
template <int Bits, int Piece>
GRIDRAND_FN u64 reversed(u64 x) {
  u64 made = 0;
  for (int i = 0; i < Bits; i += Piece) made = made << Piece | (x >> i & ((1U << Piece) - 1));
  return made;
}

}  // namespace gridrand::python
