// The two 16-bit real types. Distributions compute them as floats and round once.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand {

namespace detail {

/// The value of an f16 whose bits are the low half of a word.
template <class U>
GRIDRAND_FN auto f16_value(U bits) {
  using namespace lane;
  const U size = bits & 0x7FFFU;
  const U wide = when(less(size, 0x400U), as_bits(mul(to_real(size), 0x1p-24F)),
                      (size << 13) + when(less(size, 0x7C00U), 112U << 23, 224U << 23));
  return as_real(wide | (bits & 0x8000U) << 16);
}

}  // namespace detail

/// IEEE 754 binary16, with the layout of CUDA's __half.
struct f16 {
  u16 bits;

  GRIDRAND_FN operator float() const {  // implicit, because it is exact
    return detail::f16_value(u32{bits});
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
using computed_as = conditional<is_half<lane::element<T>>, lane::like<float, T>, T>;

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
template <class Result, class F>
GRIDRAND_FN lane::mask_of<F> fits(F x) {
  if constexpr (is_half<Result>) {
    constexpr float greatest = greatest_half<Result>;
    return within(x, -greatest, greatest);
  } else {
    return is_finite(x);
  }
}

/// The bits of what round_to gives: a half, or lanes that are its bits already.
template <class Rounded>
GRIDRAND_FN auto bits_of_half(Rounded x) {
  if constexpr (is_half<Rounded>) {
    return u32{x.bits};
  } else {
    return x;
  }
}

template <class Half, class U>
GRIDRAND_FN auto value_of_half(U bits) {
  using namespace lane;
  if constexpr (is_same<Half, f16>) {
    return f16_value(bits);
  } else {
    return as_real(bits << 16);
  }
}

/// The least Result that is not below x.
template <class Result, class F>
GRIDRAND_FN F rounded_up(F x) {
  using namespace lane;
  if constexpr (is_half<Result>) {
    const auto nearest = bits_of_half(round_to<Result>(x));
    const auto is_short = less(ordinal(value_of_half<Result>(nearest)), ordinal(x));
    return with_plain_zero(value_of_half<Result>(
        when(is_short, nearest + when(less(nearest, 0x8000U), 1U, ~0U), nearest)));
  } else {
    return x;
  }
}

/// The greatest Result that is not above x.
template <class Result, class F>
GRIDRAND_FN F rounded_down(F x) {
  if constexpr (is_half<Result>) {
    return from_ordinal<F>(-ordinal(rounded_up<Result>(from_ordinal<F>(-ordinal(x)))));
  } else {
    return x;
  }
}

}  // namespace detail
}  // namespace gridrand
