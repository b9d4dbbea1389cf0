// Floating-point operations that round once, to nearest, whatever the compiler's flags.
//
// These headers are compiled with the user's flags, so nothing here trusts an operator: it could
// be fused with its neighbour, reassociated, approximated or (in CUDA) made to flush subnormals.
// Device code names the instruction. Host code hides operands and results from the optimiser.
//
// No operand of PTX is both read and written. Where CUDA 13 copies such an instruction into two
// branches, it drops the input.
#pragma once

#include <gridrand/core/types.hpp>
#if !defined(__CUDA_ARCH__)
#include <gridrand/core/soft_fma.hpp>
#endif

namespace gridrand::detail {

#if defined(__CUDA_ARCH__)

/// No flag of NVIDIA's compilers changes an operation on doubles, or assumes a value away. Clang's
/// -ffast-math does both, even to the `_rn` intrinsics, so Clang gets PTX and fences throughout.
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
inline constexpr bool trusts_doubles = true;
#else
inline constexpr bool trusts_doubles = false;
#endif

template <class T>
GRIDRAND_FN T opaque(T x) {
  if constexpr (!trusts_doubles) {
    if constexpr (is_same<T, float>) {
      asm("mov.f32 %0, %1;" : "=f"(x) : "f"(x));
    } else if constexpr (is_same<T, double>) {
      asm("mov.f64 %0, %1;" : "=d"(x) : "d"(x));
    } else if constexpr (sizeof x == 4) {
      asm("mov.b32 %0, %1;" : "=r"(x) : "r"(x));
    } else {
      asm("mov.b64 %0, %1;" : "=l"(x) : "l"(x));
    }
  }
  return x;
}

#else

template <class T>
GRIDRAND_FN T opaque(T x) {
#if defined(__x86_64__)
  __asm__("" : "+v"(x));
#elif defined(__aarch64__)
  __asm__("" : "+w"(x));
#else
  __asm__("" : "+m"(x));
#endif
  return x;
}

template <class T>
GRIDRAND_FN T host_fma(T a, T b, T c) {
#if defined(__FMA__) || defined(__aarch64__)
  if constexpr (sizeof(T) == 4) {
    return opaque(__builtin_fmaf(opaque(a), opaque(b), opaque(c)));
  } else {
    return opaque(__builtin_fma(opaque(a), opaque(b), opaque(c)));
  }
#else
#if defined(__x86_64__)
  // A build for plain x86-64 nearly always runs on a CPU with FMA, and a call for each one is
  // several times slower. `volatile` keeps the instruction behind the test.
  if (__builtin_expect(__builtin_cpu_supports("fma") != 0, 1)) {
    if constexpr (sizeof(T) == 4) {
      __asm__ volatile("vfmadd213ss {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
    } else {
      __asm__ volatile("vfmadd213sd {%2, %1, %0|%0, %1, %2}" : "+x"(a) : "x"(b), "x"(c));
    }
    return a;
  }
#endif
  return soft::fma(a, b, c);
#endif
}

// Fast-math may turn a division into a multiplication by an estimated reciprocal.
template <class T>
GRIDRAND_FN T host_div(T a, T b) {
#if defined(__x86_64__) && defined(__AVX__)
  if constexpr (sizeof(T) == 4) {
    __asm__("vdivss {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b));
  } else {
    __asm__("vdivsd {%1, %0, %0|%0, %0, %1}" : "+x"(a) : "x"(b));
  }
  return a;
#elif defined(__x86_64__)
  if constexpr (sizeof(T) == 4) {
    __asm__("divss {%1, %0|%0, %1}" : "+x"(a) : "x"(b));
  } else {
    __asm__("divsd {%1, %0|%0, %1}" : "+x"(a) : "x"(b));
  }
  return a;
#elif defined(__aarch64__)
  if constexpr (sizeof(T) == 4) {
    __asm__("fdiv %s0, %s0, %s1" : "+w"(a) : "w"(b));
  } else {
    __asm__("fdiv %d0, %d0, %d1" : "+w"(a) : "w"(b));
  }
  return a;
#else
  return opaque(opaque(a) / opaque(b));
#endif
}

// The same goes for a square root.
template <class T>
GRIDRAND_FN T host_sqrt(T x) {
#if defined(__x86_64__) && defined(__AVX__)
  if constexpr (sizeof(T) == 4) {
    __asm__("vsqrtss %0, %0, %0" : "+x"(x));
  } else {
    __asm__("vsqrtsd %0, %0, %0" : "+x"(x));
  }
  return x;
#elif defined(__x86_64__)
  if constexpr (sizeof(T) == 4) {
    __asm__("sqrtss %0, %0" : "+x"(x));
  } else {
    __asm__("sqrtsd %0, %0" : "+x"(x));
  }
  return x;
#elif defined(__aarch64__)
  if constexpr (sizeof(T) == 4) {
    __asm__("fsqrt %s0, %s0" : "+w"(x));
  } else {
    __asm__("fsqrt %d0, %d0" : "+w"(x));
  }
  return x;
#else
  return opaque(static_cast<T>(__builtin_sqrt(opaque(x))));
#endif
}

#endif

}  // namespace gridrand::detail

namespace gridrand::lane {

#if defined(__CUDA_ARCH__)

// --use_fast_math adds .ftz to the float intrinsics, so floats use PTX. Doubles never flush.
GRIDRAND_FN float add(float a, float b) {
  asm("add.rn.f32 %0, %1, %2;" : "=f"(a) : "f"(a), "f"(b));
  return a;
}
GRIDRAND_FN float sub(float a, float b) {
  asm("sub.rn.f32 %0, %1, %2;" : "=f"(a) : "f"(a), "f"(b));
  return a;
}
GRIDRAND_FN float mul(float a, float b) {
  asm("mul.rn.f32 %0, %1, %2;" : "=f"(a) : "f"(a), "f"(b));
  return a;
}
GRIDRAND_FN float div(float a, float b) {
  asm("div.rn.f32 %0, %1, %2;" : "=f"(a) : "f"(a), "f"(b));
  return a;
}
GRIDRAND_FN float fma(float a, float b, float c) {
  asm("fma.rn.f32 %0, %1, %2, %3;" : "=f"(a) : "f"(a), "f"(b), "f"(c));
  return a;
}
GRIDRAND_FN float sqrt(float x) {
  asm("sqrt.rn.f32 %0, %1;" : "=f"(x) : "f"(x));
  return x;
}
GRIDRAND_FN float at_least(float x, float low) {
  asm("max.f32 %0, %1, %2;" : "=f"(x) : "f"(x), "f"(low));
  return x;
}
GRIDRAND_FN float at_most(float x, float high) {
  asm("min.f32 %0, %1, %2;" : "=f"(x) : "f"(x), "f"(high));
  return x;
}

GRIDRAND_FN double widen(float x) {
  double wide;
  asm("cvt.f64.f32 %0, %1;" : "=d"(wide) : "f"(x));
  return wide;
}
GRIDRAND_FN float round_to_float(double x) {
  float nearest;
  asm("cvt.rn.f32.f64 %0, %1;" : "=f"(nearest) : "d"(x));
  return nearest;
}

// The intrinsics let nvcc fold constants.
GRIDRAND_FN double add(double a, double b) {
  if (detail::trusts_doubles) return __dadd_rn(a, b);
  asm("add.rn.f64 %0, %1, %2;" : "=d"(a) : "d"(a), "d"(b));
  return a;
}
GRIDRAND_FN double sub(double a, double b) {
  if (detail::trusts_doubles) return __dsub_rn(a, b);
  asm("sub.rn.f64 %0, %1, %2;" : "=d"(a) : "d"(a), "d"(b));
  return a;
}
GRIDRAND_FN double mul(double a, double b) {
  if (detail::trusts_doubles) return __dmul_rn(a, b);
  asm("mul.rn.f64 %0, %1, %2;" : "=d"(a) : "d"(a), "d"(b));
  return a;
}
GRIDRAND_FN double div(double a, double b) {
  if (detail::trusts_doubles) return __ddiv_rn(a, b);
  asm("div.rn.f64 %0, %1, %2;" : "=d"(a) : "d"(a), "d"(b));
  return a;
}
GRIDRAND_FN double fma(double a, double b, double c) {
  if (detail::trusts_doubles) return __fma_rn(a, b, c);
  asm("fma.rn.f64 %0, %1, %2, %3;" : "=d"(a) : "d"(a), "d"(b), "d"(c));
  return a;
}
GRIDRAND_FN double sqrt(double x) {
  if (detail::trusts_doubles) return __dsqrt_rn(x);
  asm("sqrt.rn.f64 %0, %1;" : "=d"(x) : "d"(x));
  return x;
}

#else

using detail::opaque;

GRIDRAND_FN float add(float a, float b) {
  return opaque(opaque(a) + opaque(b));
}
GRIDRAND_FN float sub(float a, float b) {
  return opaque(opaque(a) - opaque(b));
}
GRIDRAND_FN float mul(float a, float b) {
  return opaque(opaque(a) * opaque(b));
}
GRIDRAND_FN float div(float a, float b) {
  return detail::host_div(a, b);
}
GRIDRAND_FN float fma(float a, float b, float c) {
  return detail::host_fma(a, b, c);
}
GRIDRAND_FN float sqrt(float x) {
  return detail::host_sqrt(x);
}
GRIDRAND_FN float at_least(float x, float low) {
  low = opaque(low);
  return opaque(x < low ? low : x);
}
GRIDRAND_FN float at_most(float x, float high) {
  high = opaque(high);
  return opaque(high < x ? high : x);
}

GRIDRAND_FN double widen(float x) {
  return opaque(x);
}
GRIDRAND_FN float round_to_float(double x) {
  return opaque(static_cast<float>(opaque(x)));
}

GRIDRAND_FN double add(double a, double b) {
  return opaque(opaque(a) + opaque(b));
}
GRIDRAND_FN double sub(double a, double b) {
  return opaque(opaque(a) - opaque(b));
}
GRIDRAND_FN double mul(double a, double b) {
  return opaque(opaque(a) * opaque(b));
}
GRIDRAND_FN double div(double a, double b) {
  return detail::host_div(a, b);
}
GRIDRAND_FN double fma(double a, double b, double c) {
  return detail::host_fma(a, b, c);
}
GRIDRAND_FN double sqrt(double x) {
  return detail::host_sqrt(x);
}

#endif

// The bounds are hidden because fast-math assumes that nothing exceeds the largest finite real.
GRIDRAND_FN double at_least(double x, double low) {
  low = detail::opaque(low);
  return detail::opaque(x < low ? low : x);
}
GRIDRAND_FN double at_most(double x, double high) {
  high = detail::opaque(high);
  return detail::opaque(high < x ? high : x);
}

template <class F, class T>
GRIDRAND_FN F clamp(F x, T low, T high) {
  return at_most(at_least(x, low), high);
}

/// Whether this target has instructions for clamp_keeping_nan. Elsewhere it is a plain clamp.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
inline constexpr bool clamp_keeps_nan = true;
GRIDRAND_FN float clamp_keeping_nan(float x, float low, float high) {
  asm("max.NaN.f32 %0, %1, %2;" : "=f"(x) : "f"(x), "f"(low));
  asm("min.NaN.f32 %0, %1, %2;" : "=f"(x) : "f"(x), "f"(high));
  return x;
}
#else
inline constexpr bool clamp_keeps_nan = false;
GRIDRAND_FN float clamp_keeping_nan(float x, float low, float high) {
  return clamp(x, low, high);
}
#endif

}  // namespace gridrand::lane
