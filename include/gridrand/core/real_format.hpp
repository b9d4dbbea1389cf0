// The IEEE 754 layouts, and comparisons made on them. Parameters are checked in integers because
// fast-math assumes NaN away and flush-to-zero makes subnormals compare equal to zero.
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand::detail {

template <class T>
struct real_format {
  static_assert(is_same<T, float> || is_same<T, double>, "the type must be float or double");

  using word = unsigned_like<T>;
  static constexpr int width = sizeof(T) * 8;
  static constexpr int fraction_bits = width == 32 ? 23 : 52;
  static constexpr int bias = width == 32 ? 127 : 1023;
  static constexpr word sign = word{1} << (width - 1);
  static constexpr word smallest_normal = word{1} << fraction_bits;
  static constexpr word fraction_mask = smallest_normal - 1;
  static constexpr word one = word{bias} << fraction_bits;
  static constexpr word infinity = sign - smallest_normal;
};

/// As many words of the same width, for reals in lanes.
template <class F>
using word_for = lane::like<typename real_format<lane::element<F>>::word, F>;

/// The f32 or the f64 form of a constant.
template <class T, class F32, class F64>
GRIDRAND_FN constexpr auto by_width(F32 f32, F64 f64) {
  if constexpr (sizeof(T) == 4) {
    return f32;
  } else {
    return f64;
  }
}

template <class T>
GRIDRAND_FN T power_of_two(int exponent) {
  using format = real_format<T>;
  return lane::as_real(static_cast<typename format::word>(format::bias + exponent)
                       << format::fraction_bits);
}

template <class F>
GRIDRAND_FN F magnitude(F x) {
  using namespace lane;
  return as_real(as_bits(x) & ~real_format<element<F>>::sign);
}

/// x raised to the smallest normal real, or lowered to the largest finite one.
template <class F>
GRIDRAND_FN F kept_positive(F x) {
  using format = real_format<lane::element<F>>;
  return lane::clamp(x, lane::as_real(format::smallest_normal),
                     lane::as_real(format::infinity - 1));
}

/// The NaN with every payload bit set: the only one that CUDA's float arithmetic returns, and one
/// that x86 and Arm pass through unchanged.
template <class T>
GRIDRAND_FN T not_a_number() {
  return opaque(lane::as_real(real_format<T>::sign - 1));
}

template <class F>
using ordinal_of = lane::like<signed_like<lane::element<F>>, F>;

#if !defined(__CUDA_ARCH__)
/// Clang turns a test of a real's bits into a comparison of reals, and fast-math then lets NaN by.
template <class F>
GRIDRAND_FN word_for<F> hidden_bits(F x) {
  using namespace lane;
  word_for<F> bits = as_bits(opaque(x));
  if constexpr (is_single<F>) {
    __asm__("" : "+r"(bits));
    return bits;
  } else {
    return opaque(bits);
  }
}
#endif

/// as_bits, where the compiler can assume nothing of x but the value of a constant.
template <class F>
GRIDRAND_FN word_for<F> true_bits(F x) {
  using namespace lane;
#if !defined(__CUDACC__)
  return is_single<F> && __builtin_constant_p(x) ? as_bits(x) : hidden_bits(x);
#elif !defined(__CUDA_ARCH__) && __FINITE_MATH_ONLY__
  return hidden_bits(x);  // nvcc cannot tell a constant
#else
  return as_bits(x);
#endif
}

/// The ordinal of |x|.
template <class F>
GRIDRAND_FN ordinal_of<F> ordinal_of_size(F x) {
  using namespace lane;
  return cast<signed_like<element<F>>>(true_bits(x) & ~real_format<element<F>>::sign);
}

/// Numbers the reals in order, with both zeros at 0. NaNs lie beyond the infinities.
template <class F>
GRIDRAND_FN ordinal_of<F> ordinal(F x) {
  using namespace lane;
  using format = real_format<element<F>>;
  const word_for<F> bits = true_bits(x);
  const auto size = cast<signed_like<element<F>>>(bits & ~format::sign);
  return when(same(bits & format::sign, typename format::word{0}), size, -size);
}

template <class F>
GRIDRAND_FN F from_ordinal(ordinal_of<F> n) {
  using namespace lane;
  using format = real_format<element<F>>;
  const auto bits = cast<typename format::word>(n);
  return as_real(when(less(n, signed_like<element<F>>{0}), -bits | format::sign, bits));
}

/// x, but 0 for -0, which targets would clamp in different ways.
template <class F>
GRIDRAND_FN F with_plain_zero(F x) {
  using namespace lane;
  using format = real_format<element<F>>;
  const word_for<F> bits = true_bits(x);
  return as_real(when(same(bits, format::sign), typename format::word{0}, bits));
}

/// a <= b, for integers.
template <class I>
GRIDRAND_FN lane::mask_of<I> not_above(I a, conditional<true, I, void> b) {
  using namespace lane;
  return inverse(less(b, a));
}

/// low <= x <= high, and false for NaN.
template <class F>
GRIDRAND_FN lane::mask_of<F> within(F x, lane::element<F> low, lane::element<F> high) {
  using namespace lane;
  using word = unsigned_like<element<F>>;
  // Bounds are nearly always constants, and the usual ones need no ordinal of x.
  const auto least = ordinal(low);
  const auto most = ordinal(high);
  if (least == -most) return not_above(ordinal_of_size(x), most);
  if (0 <= least && least <= most) {
    const word_for<F> bits = true_bits(x);
    const auto is_inside =
        not_above(bits - static_cast<word>(least), static_cast<word>(most - least));
    return least > 0 ? is_inside : either(is_inside, same(bits, real_format<element<F>>::sign));
  }
  const ordinal_of<F> n = ordinal(x);
  return both(not_above<ordinal_of<F>>(least, n), not_above(n, most));
}

template <class F>
GRIDRAND_FN lane::mask_of<F> is_finite(F x) {
  using namespace lane;
  constexpr auto infinity = static_cast<signed_like<element<F>>>(real_format<element<F>>::infinity);
  return less(ordinal_of_size(x), infinity);
}

}  // namespace gridrand::detail
