// The macros that let one source compile for a host, under nvcc and under NVRTC.
#pragma once

#include <gridrand/core/host_calls.cuh>
#include <gridrand/core/version.hpp>

#if defined(_MSC_VER) && !defined(__clang__)
#error "gridrand cannot keep its bits under MSVC: compile with clang-cl, or with MinGW-w64"
#elif defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ < 12
#error "gridrand needs CUDA 12.0 or later"
#elif defined(__clang__) && __clang_major__ < 14
#error "gridrand needs Clang 14 or later"
#elif defined(__GNUC__) && !defined(__clang__) && __GNUC__ < 10
#error "gridrand needs GCC 10 or later"
#elif __cplusplus < 201703L
#error "gridrand needs C++17 or later: compile with -std=c++17"
#endif

// Marks a function that runs on every back end. Inlining is forced: it keeps a generator in
// registers, and it leaves the linker no copy built for another instruction set to choose.
// GRIDRAND_HOST_DEVICE leaves inlining to the compiler, as a recursive function and a lambda need.
#if defined(__CUDACC__)
#define GRIDRAND_FN __host__ __device__ __forceinline__
#define GRIDRAND_HOST_DEVICE __host__ __device__
#else
#define GRIDRAND_FN inline __attribute__((always_inline))
#define GRIDRAND_HOST_DEVICE
#endif

// Declares a table inside a function. Clang would put it in a GPU's 64 KiB of constant memory,
// which is too small for all of them, and slow when each thread reads another row.
#if defined(__CUDA_ARCH__) && defined(__clang__) && !defined(__NVCC__)
#define GRIDRAND_TABLE static __device__ constexpr
#else
#define GRIDRAND_TABLE static constexpr
#endif

// Marks a kernel's argument whose address may be taken without a copy. Clang 19 has no such mark.
#if defined(__clang__) && !defined(__NVCC__)
#define GRIDRAND_UNCOPIED const
#else
#define GRIDRAND_UNCOPIED const __grid_constant__
#endif

// The width of the vector registers that this file's flags allow, or 0. nvcc cannot parse them.
#if defined(__CUDACC__)
#define GRIDRAND_VECTOR_BYTES 0
#elif defined(__FMA__) && defined(__AVX512DQ__) && defined(__AVX512BW__) && defined(__AVX512VL__)
#define GRIDRAND_VECTOR_BYTES 64
#elif defined(__FMA__) && defined(__AVX2__)
#define GRIDRAND_VECTOR_BYTES 32
#elif defined(__aarch64__)
#define GRIDRAND_VECTOR_BYTES 16
#else
#define GRIDRAND_VECTOR_BYTES 0
#endif

// Marks a host function that is too long to copy into each caller.
#define GRIDRAND_OUT_OF_LINE __attribute__((noinline))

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

// Hints, which change no value. As functions they would be lost on Clang before it inlines them.
#define GRIDRAND_SELDOM(condition) __builtin_expect(static_cast<bool>(condition), 0)
#define GRIDRAND_USUALLY(condition) __builtin_expect(static_cast<bool>(condition), 1)
#if defined(__CUDA_ARCH__)
#define GRIDRAND_ASSUME(condition) __builtin_assume(condition)
#else
#define GRIDRAND_ASSUME(condition) static_cast<void>(0)
#endif
