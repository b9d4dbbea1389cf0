#pragma once

#include <gridrand/core/half.hpp>

namespace gridrand::detail {

/// What a draw with a wrong parameter gives: every bit set, but for the sign of a real.
template <class T>
GRIDRAND_FN T marked_value() {
  if constexpr (is_same<T, float> || is_same<T, double>) {
    return not_a_number<T>();
  } else {
    array<u8, sizeof(T)> bytes;
    for (u8& byte : bytes.items) byte = 0xFF;
    if (is_half<T>) bytes[sizeof(T) - 1] = 0x7F;
    return bit_cast<T>(bytes);
  }
}

}  // namespace gridrand::detail
