// The two 16-bit real types. Distributions compute them as floats and round once.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand {

/// IEEE 754 binary16, with the layout of CUDA's __half.
struct f16 {
  u16 bits;

  GRIDRAND_FN operator float() const {  // implicit, because it is exact
    const u32 size = bits & 0x7FFFU;
    const u32 wide = size < 0x400 ? lane::as_bits(lane::mul(lane::to_real(size), 0x1p-24F))
                                  : (size << 13) + ((size < 0x7C00 ? 112U : 224U) << 23);
    return lane::as_real(wide | (bits & 0x8000U) << 16);
  }
};

/// The top half of a float, with the layout of CUDA's __nv_bfloat16.
struct bf16 {
  u16 bits;

  GRIDRAND_FN operator float() const { return lane::as_real(u32{bits} << 16); }
};

namespace detail {

template <class T>
inline constexpr bool is_half = is_same<T, f16> || is_same<T, bf16>;
template <class T>
using computed_as = conditional<is_half<T>, float, T>;

/// The bits of the nearest Half, ties to even. x must be NaN or fit.
template <class Half, class F>
GRIDRAND_FN auto half_bits(F x) {
  using namespace lane;
  using U = decltype(as_bits(x));
  constexpr int dropped = is_same<Half, f16> ? 13 : 16;
  constexpr u32 rebias = is_same<Half, f16> ? 112U << 23 : 0;
  const U size = as_bits(magnitude(x));
  U bits = (size + ((1U << (dropped - 1)) - 1 - rebias) + ((size >> dropped) & 1U)) >> dropped;
  if constexpr (is_same<Half, f16>) {
    // Subnormals are 2^-24 apart, as are the floats just above 1/2.
    const U subnormal = as_bits(add(as_real(size), 0.5F)) - as_bits(0.5F);
    bits = select(less(size, U{113U << 23}), subnormal, bits);
  }
  return select(less(U{real_format<float>::infinity}, size), U{0x7FFFU},
                bits | (as_bits(x) ^ size) >> 16);
}

/// x as a Result. Vectors of halves keep 32-bit lanes, and the store narrows them.
template <class Result, class F>
GRIDRAND_FN auto round_to(F x) {
  if constexpr (!is_half<Result>) {
    return x;
  } else if constexpr (!is_same<F, float>) {
    return half_bits<Result>(x);
  } else {
    Result rounded{};
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    if constexpr (is_same<Result, f16>) {
      asm("cvt.rn.f16.f32 %0, %1;" : "=h"(rounded.bits) : "f"(x));
    } else {
      asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(rounded.bits) : "f"(x));
    }
#else
    rounded.bits = static_cast<u16>(half_bits<Result>(x));
#endif
    return rounded;
  }
}

template <class Half>
inline constexpr float greatest_half = is_same<Half, f16> ? 65504.0F : 0x1.FEp127F;

/// Whether x lies between the least and the greatest finite Result.
template <class Result>
GRIDRAND_FN bool fits(computed_as<Result> x) {
  if constexpr (is_half<Result>) {
    constexpr float greatest = greatest_half<Result>;
    return within(x, -greatest, greatest);
  } else {
    return is_finite(x);
  }
}

/// The least Result that is not below x.
template <class Result>
GRIDRAND_FN computed_as<Result> rounded_up(computed_as<Result> x) {
  if constexpr (is_half<Result>) {
    Result near = round_to<Result>(x);
    if (ordinal<float>(near) < ordinal(x)) near.bits += near.bits >= 0x8000 ? -1 : 1;
    return from_ordinal<float>(ordinal<float>(near));
  } else {
    return x;
  }
}

/// The greatest Result that is not above x.
template <class Result, class T>
GRIDRAND_FN T rounded_down(T x) {
  return from_ordinal<T>(-ordinal(rounded_up<Result>(from_ordinal<T>(-ordinal(x)))));
}

}  // namespace detail
}  // namespace gridrand
