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

/// A byte of 0 or 1 for each of the low `count` bits.
GRIDRAND_FN void store_up_to_16(u8* to, u32 bits, u32 count) {
  array<u32, 4> bytes;
  GRIDRAND_UNROLL
  for (int i = 0; i < 4; ++i) bytes[i] = (bits >> 4 * i & 15) * 0x00204081U & 0x01010101U;
#if defined(__CUDA_ARCH__)
  if (count == 16 && reinterpret_cast<std::uintptr_t>(to) % 16 == 0) {
    *reinterpret_cast<uint4*>(to) = {bytes[0], bytes[1], bytes[2], bytes[3]};
    return;
  }
#else
  if (count == 16) {
    GRIDRAND_UNROLL
    for (std::size_t i = 0; i < 4; ++i) __builtin_memcpy(to + 4 * i, &bytes[i], 4);
    return;
  }
#endif
  GRIDRAND_ROLLED
  for (u32 i = 0; i < count; ++i) to[i] = bits >> i & 1;
}

}  // namespace gridrand::shares::detail
