// gridrand's replacement for cuRAND's device interface. It needs no library, and works under nvcc,
// under NVRTC and on the host. docs/curand.md says which values are cuRAND's own.
#ifndef CURAND_KERNEL_H_
#define CURAND_KERNEL_H_

#if __cplusplus < 201703L
#error "gridrand's curand_kernel.h needs C++17: compile with -std=c++17"
#endif

// Programs count on cuRAND for these.
#if !defined(__CUDACC_RTC__)
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include <type_traits>
#endif

#include "curand.h"

#if !defined(QUALIFIERS)
#define QUALIFIERS static GRIDRAND_FN
#endif

#define CURAND_2POW32 0x1p32F
#define CURAND_2POW32_DOUBLE 0x1p32
#define CURAND_2POW32_INV 0x1p-32F
#define CURAND_2POW32_INV_DOUBLE 0x1p-32
#define CURAND_2POW53_INV_DOUBLE 0x1p-53
#define CURAND_2PI 6.2831855F
#define CURAND_2PI_DOUBLE 6.283185307179586
#define CURAND_PI_DOUBLE 3.141592653589793
#define CURAND_2POW32_INV_2PI (CURAND_2POW32_INV * CURAND_2PI)
#define CURAND_2POW53_INV_2PI_DOUBLE (CURAND_2POW53_INV_DOUBLE * CURAND_2PI_DOUBLE)
#define CURAND_SQRT2 (-1.4142135F)
#define CURAND_SQRT2_DOUBLE (-1.4142135623730951)

#include "gridrand_curand/shielded.hpp"

#endif
