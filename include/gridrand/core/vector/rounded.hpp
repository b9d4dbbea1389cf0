// core/rounded.hpp for one vector register: operations that round once under any flags.
#pragma once

#include <gridrand/core/vector/registers.hpp>

namespace gridrand::detail {
namespace {
namespace reg {

template <class V>
GRIDRAND_FN V opaque(V x) {
#if defined(__x86_64__)
  __asm__("" : "+v"(x));
#else
  __asm__("" : "+w"(x));
#endif
  return x;
}

/// GCC says when its flags keep to IEEE 754. It may then only fuse a product with a sum.
template <class V>
GRIDRAND_FN V guarded(V x) {
#if defined(__GCC_IEC_559) && __GCC_IEC_559 > 0 && !defined(__clang__)
  return x;
#else
  return opaque(x);
#endif
}

/// As lane::fenced_bits.
template <class V>
GRIDRAND_FN V fenced_bits(V bits) {
#if defined(__clang__)
  return opaque(bits);
#else
  return bits;
#endif
}

template <class V>
GRIDRAND_FN V add(V a, V b) {
  return guarded(guarded(a) + guarded(b));
}
template <class V>
GRIDRAND_FN V sub(V a, V b) {
  return guarded(guarded(a) - guarded(b));
}
template <class V>
GRIDRAND_FN V mul(V a, V b) {
  return opaque(guarded(a) * guarded(b));
}

template <class V>
GRIDRAND_FN V fma(V a, V b, V c) {
  a = guarded(a), b = guarded(b), c = guarded(c);
  if constexpr (sizeof a[0] == 4) {
#if GRIDRAND_VECTOR_BYTES == 64
    return guarded<V>(_mm512_fmadd_ps(a, b, c));
#elif GRIDRAND_VECTOR_BYTES == 32
    return guarded<V>(_mm256_fmadd_ps(a, b, c));
#else
    return guarded<V>(vfmaq_f32(c, a, b));
#endif
  } else {
#if GRIDRAND_VECTOR_BYTES == 64
    return guarded<V>(_mm512_fmadd_pd(a, b, c));
#elif GRIDRAND_VECTOR_BYTES == 32
    return guarded<V>(_mm256_fmadd_pd(a, b, c));
#else
    return guarded<V>(vfmaq_f64(c, a, b));
#endif
  }
}

// Fast-math would estimate a quotient or a root, and swap the operands of a bound.
#if defined(__x86_64__)

#define GRIDRAND_INSTRUCTION(name, instruction)                                        \
  template <class V>                                                                   \
  GRIDRAND_FN V name(V a, V b) {                                                       \
    V made;                                                                            \
    if constexpr (sizeof a[0] == 4) {                                                  \
      __asm__(instruction "ps {%2, %1, %0|%0, %1, %2}" : "=v"(made) : "v"(a), "v"(b)); \
    } else {                                                                           \
      __asm__(instruction "pd {%2, %1, %0|%0, %1, %2}" : "=v"(made) : "v"(a), "v"(b)); \
    }                                                                                  \
    return made;                                                                       \
  }
GRIDRAND_INSTRUCTION(div, "vdiv")
GRIDRAND_INSTRUCTION(first_if_greater, "vmax")
GRIDRAND_INSTRUCTION(first_if_less, "vmin")
#undef GRIDRAND_INSTRUCTION

template <class V>
GRIDRAND_FN V sqrt(V x) {
  if constexpr (sizeof x[0] == 4) {
    __asm__("vsqrtps %0, %0" : "+v"(x));
  } else {
    __asm__("vsqrtpd %0, %0" : "+v"(x));
  }
  return x;
}

#else

template <class V>
GRIDRAND_FN V div(V a, V b) {
  if constexpr (sizeof a[0] == 4) {
    __asm__("fdiv %0.4s, %0.4s, %1.4s" : "+w"(a) : "w"(b));
  } else {
    __asm__("fdiv %0.2d, %0.2d, %1.2d" : "+w"(a) : "w"(b));
  }
  return a;
}
template <class V>
GRIDRAND_FN V first_if_greater(V a, V b) {
  return guarded(guarded(b) < guarded(a)) ? a : b;
}
template <class V>
GRIDRAND_FN V first_if_less(V a, V b) {
  return guarded(guarded(a) < guarded(b)) ? a : b;
}

template <class V>
GRIDRAND_FN V sqrt(V x) {
  if constexpr (sizeof x[0] == 4) {
    __asm__("fsqrt %0.4s, %0.4s" : "+w"(x));
  } else {
    __asm__("fsqrt %0.2d, %0.2d" : "+w"(x));
  }
  return x;
}

#endif

// GCC would join and part the halves of a register by way of memory.
#if GRIDRAND_VECTOR_BYTES == 64

template <int Half>
GRIDRAND_FN of<double> widen(of<float> x) {
  return guarded<of<double>>(
      _mm512_maskz_cvtps_pd(0xFF, _mm512_maskz_extractf32x8_ps(0xFF, guarded(x), Half)));
}
GRIDRAND_FN of<float> round_to_float(of<double> low, of<double> high) {
  return guarded<of<float>>(
      _mm512_insertf32x8(_mm512_castps256_ps512(_mm512_maskz_cvtpd_ps(0xFF, guarded(low))),
                         _mm512_maskz_cvtpd_ps(0xFF, guarded(high)), 1));
}

#elif GRIDRAND_VECTOR_BYTES == 32

template <int Half>
GRIDRAND_FN of<double> widen(of<float> x) {
  return guarded<of<double>>(_mm256_cvtps_pd(_mm256_extractf128_ps(guarded(x), Half)));
}
GRIDRAND_FN of<float> round_to_float(of<double> low, of<double> high) {
  return guarded<of<float>>(
      _mm256_set_m128(_mm256_cvtpd_ps(guarded(high)), _mm256_cvtpd_ps(guarded(low))));
}

#else

template <int Half>
GRIDRAND_FN of<double> widen(of<float> x) {
  x = guarded(x);
  return guarded<of<double>>(Half == 0 ? vcvt_f64_f32(vget_low_f32(x)) : vcvt_high_f64_f32(x));
}
GRIDRAND_FN of<float> round_to_float(of<double> low, of<double> high) {
  return guarded<of<float>>(vcvt_high_f32_f64(vcvt_f32_f64(guarded(low)), guarded(high)));
}

#endif

GRIDRAND_FN of<float> signed_to_real(of<u32> x) {
  return __builtin_convertvector(of<i32>(x), of<float>);
}

#if GRIDRAND_VECTOR_BYTES == 32

// AVX2 lacks these conversions. Both halves convert exactly, so their sum is the one rounding.
GRIDRAND_FN of<float> to_real(of<u32> x) {
  return fma(signed_to_real(x >> 16), of<float>{} + 0x1p16F, signed_to_real(x & 0xFFFF));
}
/// (x + bias) modulo 2^64, less the bias, which is 0 or 2^63.
GRIDRAND_FN of<double> biased_to_real(of<u64> x, u64 bias) {
  const auto high = sub(of<double>(x >> 32 ^ (lane::as_bits(0x1p84) | bias >> 32)),
                        (bias == 0 ? 0x1.00000001p84 : 0x1.00000801p84) - of<double>{});
  return add(high,
             of<double>(_mm256_blend_epi32(__m256i(x), __m256i(_mm256_set1_pd(0x1p52)), 0xAA)));
}
GRIDRAND_FN of<double> to_real(of<u64> x) {
  return biased_to_real(x, 0);
}
GRIDRAND_FN of<double> signed_to_real(of<u64> x) {
  return biased_to_real(x, u64{1} << 63);
}
/// The significand, moved down by the exponent. The instruction gives 0 for a shift beyond 63.
GRIDRAND_FN of<u64> whole_part(of<double> x) {
  const auto bits = of<u64>(x);
  return of<u64>(_mm256_srlv_epi64(__m256i(bits << 11 | u64{1} << 63),
                                   __m256i(1023 + 63 - (bits << 1 >> 53))));
}

#else

GRIDRAND_FN of<float> to_real(of<u32> x) {
  return __builtin_convertvector(x, of<float>);
}
GRIDRAND_FN of<double> to_real(of<u64> x) {
  return __builtin_convertvector(x, of<double>);
}
GRIDRAND_FN of<double> signed_to_real(of<u64> x) {
  return __builtin_convertvector(of<i64>(x), of<double>);
}
GRIDRAND_FN of<u64> whole_part(of<double> x) {
  return __builtin_convertvector(x, of<u64>);
}

#endif

}  // namespace reg
}  // namespace
}  // namespace gridrand::detail
