// Operations that never round: signs and comparisons. They are right for NaN, for both zeros and
// for subnormals, all of which fast-math may mistake. On the host they work on the bits.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand {
namespace detail {

template <class T>
GRIDRAND_FN bool has_sign(T x) {
  return (lane::as_bits(opaque(x)) & real_format<T>::sign) != 0;
}

template <class T>
GRIDRAND_FN T flipped_if(bool flips, T x) {
  return opaque(lane::as_real(lane::as_bits(opaque(x)) ^ (flips ? real_format<T>::sign : 0)));
}

template <class T>
GRIDRAND_FN bool is_nan(T x) {
  return (lane::as_bits(opaque(x)) & ~real_format<T>::sign) > real_format<T>::infinity;
}

}  // namespace detail

namespace lane {

#if defined(__CUDA_ARCH__)

GRIDRAND_FN float negated(float x) {
  asm("neg.f32 %0, %0;" : "+f"(x));
  return x;
}
GRIDRAND_FN double negated(double x) {
  return -x;
}

GRIDRAND_FN float absolute(float x) {
  asm("abs.f32 %0, %0;" : "+f"(x));
  return x;
}
GRIDRAND_FN double absolute(double x) {
  return fabs(x);
}

GRIDRAND_FN bool is_below(float a, float b) {
  u32 mask;
  asm("set.lt.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_below(double a, double b) {
  return a < b;
}

GRIDRAND_FN bool is_not_above(float a, float b) {
  u32 mask;
  asm("set.le.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_not_above(double a, double b) {
  return a <= b;
}

GRIDRAND_FN bool is_equal(float a, float b) {
  u32 mask;
  asm("set.eq.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_equal(double a, double b) {
  return a == b;
}

template <bool Greater>
GRIDRAND_FN float extreme(float a, float b) {
  return Greater ? at_least(a, b) : at_most(a, b);
}
template <bool Greater>
GRIDRAND_FN double extreme(double a, double b) {
  return Greater ? fmax(a, b) : fmin(a, b);
}

#else

template <class T>
GRIDRAND_FN T negated(T x) {
  return opaque(-opaque(x));
}

// The difference of unequal reals is never 0, and that of equal infinities is NaN.
template <class T>
GRIDRAND_FN bool is_below(T a, T b) {
  return as_bits(sub(b, a)) - 1 < detail::real_format<T>::infinity;
}

template <class T>
GRIDRAND_FN bool is_equal(T a, T b) {
  return detail::ordinal(detail::opaque(a)) == detail::ordinal(detail::opaque(b)) &&
         !detail::is_nan(a);
}

template <class T>
GRIDRAND_FN bool is_not_above(T a, T b) {
  return !is_below(b, a) && !detail::is_nan(a) && !detail::is_nan(b);
}

/// The greater or the lesser. It passes over a NaN, and takes -0 for less than 0.
template <bool Greater, class T>
GRIDRAND_FN T extreme(T a, T b) {
  const auto rank = [](T x) {
    const auto bits = as_bits(opaque(x));
    return bits ^ (spread_top_bit(bits) | detail::real_format<T>::sign);
  };
  const bool takes_b = detail::is_nan(a) || (!detail::is_nan(b) && (rank(a) < rank(b)) == Greater);
  return opaque(select(takes_b, b, a));
}

template <class T>
GRIDRAND_FN T absolute(T x) {
  return opaque(detail::magnitude(opaque(x)));
}

#endif

}  // namespace lane
}  // namespace gridrand
