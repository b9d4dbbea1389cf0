// Operations that never round: signs and comparisons. They are right for NaN, for both zeros and
// for subnormals, all of which fast-math may mistake. On the host they work on the bits, of one
// value or of vectors.
#pragma once

#include <gridrand/core/real_format.hpp>

namespace gridrand {
namespace detail {

template <class F>
using bits_of = lane::like<unsigned_like<lane::element<F>>, F>;

/// The bits of x as signed integers, which vectors compare in one step.
template <class F>
GRIDRAND_FN ordinal_of<F> signed_bits(F x) {
  using namespace lane;
  return cast<signed_like<element<F>>>(as_bits(x));
}

/// Whether the mask is of one value, and is set. Such a value can leave a function early, where
/// vectors go on and mend those lanes at the end.
template <class Mask>
GRIDRAND_FN bool alone([[maybe_unused]] Mask mask) {
  if constexpr (is_same<Mask, bool>) {
    return mask;
  } else {
    return false;
  }
}

/// Where just one of the masks is set.
template <class Mask>
GRIDRAND_FN Mask differ(Mask a, Mask b) {
  return static_cast<Mask>(a ^ b);
}

template <class F>
GRIDRAND_FN lane::mask_of<F> has_sign(F x) {
  using namespace lane;
  if constexpr (is_single<F>) {
    return (as_bits(opaque(x)) & real_format<F>::sign) != 0;
  } else {
    return less(signed_bits(opaque(x)), 0);
  }
}

template <class Mask, class F>
GRIDRAND_FN F flipped_if(Mask flips, F x) {
  using namespace lane;
  using format = real_format<element<F>>;
  return opaque(as_real(as_bits(opaque(x)) ^ when(flips, format::sign, 0)));
}

template <class F>
GRIDRAND_FN lane::mask_of<F> is_nan(F x) {
  using namespace lane;
  constexpr auto infinity = static_cast<signed_like<element<F>>>(real_format<element<F>>::infinity);
  return less(ordinal_of<F>{infinity}, signed_bits(magnitude(opaque(x))));
}

template <class Mask, class F>
GRIDRAND_FN F nan_if(Mask is_undefined, F x) {
  using namespace lane;
  return when(is_undefined, F{not_a_number<element<F>>()}, x);
}

template <class F>
GRIDRAND_FN F infinite() {
  using namespace lane;
  return opaque(as_real(bits_of<F>{real_format<element<F>>::infinity}));
}

}  // namespace detail

namespace lane {

#if defined(__CUDA_ARCH__)

GRIDRAND_FN float negated(float x) {
  asm("neg.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}
GRIDRAND_FN double negated(double x) {
  return detail::opaque(-detail::opaque(x));
}

GRIDRAND_FN float absolute(float x) {
  asm("abs.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}
GRIDRAND_FN double absolute(double x) {
  return detail::opaque(fabs(detail::opaque(x)));
}

GRIDRAND_FN bool is_below(float a, float b) {
  u32 mask;
  asm("set.lt.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_below(double a, double b) {
  if (detail::trusts_doubles) return a < b;
  u32 mask;
  asm("set.lt.u32.f64 %0, %1, %2;" : "=r"(mask) : "d"(a), "d"(b));
  return mask != 0;
}

GRIDRAND_FN bool is_not_above(float a, float b) {
  u32 mask;
  asm("set.le.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_not_above(double a, double b) {
  if (detail::trusts_doubles) return a <= b;
  u32 mask;
  asm("set.le.u32.f64 %0, %1, %2;" : "=r"(mask) : "d"(a), "d"(b));
  return mask != 0;
}

GRIDRAND_FN bool is_equal(float a, float b) {
  u32 mask;
  asm("set.eq.u32.f32 %0, %1, %2;" : "=r"(mask) : "f"(a), "f"(b));
  return mask != 0;
}
GRIDRAND_FN bool is_equal(double a, double b) {
  if (detail::trusts_doubles) return a == b;
  u32 mask;
  asm("set.eq.u32.f64 %0, %1, %2;" : "=r"(mask) : "d"(a), "d"(b));
  return mask != 0;
}

template <bool Greater>
GRIDRAND_FN float extreme(float a, float b) {
  return Greater ? at_least(a, b) : at_most(a, b);
}
template <bool Greater>
GRIDRAND_FN double extreme(double a, double b) {
  using detail::opaque;
  return opaque(Greater ? fmax(opaque(a), opaque(b)) : fmin(opaque(a), opaque(b)));
}

#else

template <class F>
GRIDRAND_FN F negated(F x) {
  return opaque(-opaque(x));
}

// The difference of unequal reals is never 0, and that of equal infinities is NaN.
template <class F>
GRIDRAND_FN mask_of<F> is_below(F a, detail::conditional<true, F, void> b) {
  return less(as_bits(sub(b, a)) - 1, detail::real_format<element<F>>::infinity);
}

template <class F>
GRIDRAND_FN mask_of<F> is_equal(F a, detail::conditional<true, F, void> b) {
  return both(same(detail::ordinal(opaque(a)), detail::ordinal(opaque(b))),
              inverse(detail::is_nan(a)));
}

template <class F>
GRIDRAND_FN mask_of<F> is_not_above(F a, detail::conditional<true, F, void> b) {
  return inverse(either(is_below(b, a), either(detail::is_nan(a), detail::is_nan(b))));
}

/// Numbers the reals in order, with -0 just below 0.
template <class F>
GRIDRAND_FN detail::ordinal_of<F> rank_of(F x) {
  const auto bits = as_bits(opaque(x));
  return cast<detail::signed_like<element<F>>>(bits ^ spread_top_bit(bits) >> 1);
}

/// The greater or the lesser. It passes over a NaN, and takes -0 for less than 0.
template <bool Greater, class F>
GRIDRAND_FN F extreme(F a, F b) {
  const auto is_beyond = Greater ? less(rank_of(a), rank_of(b)) : less(rank_of(b), rank_of(a));
  return opaque(
      select(either(detail::is_nan(a), both(inverse(detail::is_nan(b)), is_beyond)), b, a));
}

template <class F>
GRIDRAND_FN F absolute(F x) {
  return opaque(detail::magnitude(opaque(x)));
}

#endif

/// |x| < bound, and false for NaN. It is a comparison of integers on every target.
template <class F>
GRIDRAND_FN mask_of<F> is_smaller(F x, element<F> bound) {
  return less(detail::signed_bits(absolute(x)), detail::signed_bits(bound));
}

}  // namespace lane
}  // namespace gridrand
