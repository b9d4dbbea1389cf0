/* CUDA's runtime header, which cuRAND's brings in; or, where there is none, the few types of it
   that the declarations need. NVRTC has the vector types built in. */
#ifndef GRIDRAND_CURAND_CUDA_TYPES_H
#define GRIDRAND_CURAND_CUDA_TYPES_H

#if !defined(__CUDACC_RTC__)
#include <stddef.h>

#if __has_include(<cuda_runtime.h>)
#include <cuda_runtime.h>
#else
typedef struct CUstream_st* cudaStream_t;
typedef enum libraryPropertyType_t {
  MAJOR_VERSION,
  MINOR_VERSION,
  PATCH_LEVEL
} libraryPropertyType;

typedef struct __attribute__((aligned(8))) uint2 {
  unsigned x, y;
} uint2;
typedef struct __attribute__((aligned(16))) uint4 {
  unsigned x, y, z, w;
} uint4;
typedef struct __attribute__((aligned(8))) float2 {
  float x, y;
} float2;
typedef struct __attribute__((aligned(16))) float4 {
  float x, y, z, w;
} float4;
typedef struct __attribute__((aligned(16))) double2 {
  double x, y;
} double2;
typedef struct __attribute__((aligned(16))) double4 {
  double x, y, z, w;
} double4;
#endif
#endif

#endif
