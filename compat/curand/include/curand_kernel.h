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

#include "gridrand_curand/constants.h"
#include "gridrand_curand/functions.h"  // made by the build: -I build/compat/curand/include

// So that gridrand-which-curand can tell which header a program had.
#if !defined(__CUDACC_RTC__) && !defined(__CUDA_ARCH__)
__asm__(".ident \"gridrand's curand_kernel.h\"");
#endif

#endif
