// The three macros that let one source compile for a host, under nvcc and under NVRTC.
#pragma once

// Marks a function that runs on every back end. Inlining is forced: it keeps a generator in
// registers, and it leaves the linker no copy built for another instruction set to choose.
#if defined(__CUDACC__)
#define GRIDRAND_FN __host__ __device__ __forceinline__
#else
#define GRIDRAND_FN inline __attribute__((always_inline))
#endif

// GRIDRAND_UNROLL stands before a loop that indexes registers, and GRIDRAND_ROLLED before one
// whose body is too long to repeat.
#if defined(__CUDA_ARCH__) || (defined(__clang__) && !defined(__NVCC__))
#define GRIDRAND_UNROLL _Pragma("unroll")
#define GRIDRAND_ROLLED _Pragma("unroll 1")
#elif defined(__CUDACC__)
#define GRIDRAND_UNROLL
#define GRIDRAND_ROLLED
#else
#define GRIDRAND_UNROLL _Pragma("GCC unroll 32")
#define GRIDRAND_ROLLED _Pragma("GCC unroll 1")
#endif
