// Loads and stores of several pixels. Each is one instruction, except at the end of a row and, on a
// GPU, at an address that is not aligned.
#pragma once

#include <cstdint>

#include <gridrand/core/types.hpp>

namespace gridrand::shares::detail {

/// The first byte is the lowest.
GRIDRAND_FN u64 load_up_to_8(const u8* from, u32 count) {
  u64 bytes = 0;
#if defined(__CUDA_ARCH__)
  if (count == 8 && reinterpret_cast<std::uintptr_t>(from) % 8 == 0) {
    return *reinterpret_cast<const u64*>(from);
  }
#else
  if (count == 8) {
    __builtin_memcpy(&bytes, from, 8);
    return bytes;
  }
#endif
  GRIDRAND_ROLLED
  for (u32 i = 0; i < count; ++i) bytes |= u64{from[i]} << 8 * i;
  return bytes;
}

/// Bit 2 * i is set where byte i is not zero.
GRIDRAND_FN u32 inked_bytes(u64 bytes) {
  constexpr u64 low_sevens = 0x7F7F7F7F7F7F7F7F;
  const u64 flags = ((((bytes & low_sevens) + low_sevens) | bytes) & ~low_sevens) >> 7;
  const auto gathered = [](u64 four) { return static_cast<u32>(four) * 0x01041040U >> 24; };
  return gathered(flags) | gathered(flags >> 32) << 8;
}

/// A byte of 0 or 1 for each of four bits.
GRIDRAND_FN constexpr u32 spread(u32 bits) {
  return (bits & 15) * 0x00204081U & 0x01010101U;
}

inline constexpr auto spread_bytes = [] {
  array<u64, 256> table{};
  for (u32 i = 0; i < 256; ++i) table.items[i] = u64{spread(i >> 4)} << 32 | spread(i);
  return table;
}();

/// A byte of 0 or 1 for each of the low `count` bits.
GRIDRAND_FN void store_up_to_16(u8* to, u32 bits, u32 count) {
#if defined(__CUDA_ARCH__)
  if (count == 16 && reinterpret_cast<std::uintptr_t>(to) % 16 == 0) {
    // A streaming store: the shares are not read again soon.
    __stcs(reinterpret_cast<uint4*>(to),
           uint4{spread(bits), spread(bits >> 4), spread(bits >> 8), spread(bits >> 12)});
    return;
  }
#else
  if (count == 16) {
    __builtin_memcpy(to, &spread_bytes.items[bits & 255], 8);
    __builtin_memcpy(to + 8, &spread_bytes.items[bits >> 8 & 255], 8);
    return;
  }
#endif
  GRIDRAND_ROLLED
  for (u32 i = 0; i < count; ++i) to[i] = bits >> i & 1;
}

}  // namespace gridrand::shares::detail
