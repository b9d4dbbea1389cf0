// The macros that let one source compile for a host, under nvcc and under NVRTC.
#pragma once

// Marks a function that runs on every back end. Inlining is forced: it keeps a generator in
// registers, and it leaves the linker no copy built for another instruction set to choose.
#if defined(__CUDACC__)
#define GRIDRAND_FN __host__ __device__ __forceinline__
#else
#define GRIDRAND_FN inline __attribute__((always_inline))
#endif

// GRIDRAND_UNROLL stands before a loop that indexes registers, and GRIDRAND_ROLLED before one
// whose body is too long to repeat. GRIDRAND_UNROLL_DRAWS stands before a loop of draws: four turns
// take whole Philox blocks, so the compiler can know where each word is.
#if defined(__CUDA_ARCH__) || (defined(__clang__) && !defined(__NVCC__))
#define GRIDRAND_UNROLL _Pragma("unroll")
#define GRIDRAND_ROLLED _Pragma("unroll 1")
#define GRIDRAND_UNROLL_DRAWS _Pragma("unroll 4")
#elif defined(__CUDACC__)
#define GRIDRAND_UNROLL
#define GRIDRAND_ROLLED
#define GRIDRAND_UNROLL_DRAWS
#else
#define GRIDRAND_UNROLL _Pragma("GCC unroll 32")
#define GRIDRAND_ROLLED _Pragma("GCC unroll 1")
#define GRIDRAND_UNROLL_DRAWS _Pragma("GCC unroll 4")
#endif
