/* gridrand's replacement for cuRAND's host interface. It is valid C; link -lgridrand_curand.
   docs/curand.md says which values are cuRAND's own. */
#ifndef CURAND_H_
#define CURAND_H_

#include "gridrand_curand/cuda_types.h"

/* Tells this replacement from NVIDIA's library. The version is that of the cuRAND it follows. */
#define GRIDRAND_CURAND 1
#define CURAND_VER_MAJOR 10
#define CURAND_VER_MINOR 4
#define CURAND_VER_PATCH 0
#define CURAND_VER_BUILD 35
#define CURAND_VERSION 10400

#ifndef CURANDAPI
#define CURANDAPI
#endif

typedef enum curandStatus {
  CURAND_STATUS_SUCCESS = 0,
  CURAND_STATUS_VERSION_MISMATCH = 100,
  CURAND_STATUS_NOT_INITIALIZED,
  CURAND_STATUS_ALLOCATION_FAILED,
  CURAND_STATUS_TYPE_ERROR,
  CURAND_STATUS_OUT_OF_RANGE,
  CURAND_STATUS_LENGTH_NOT_MULTIPLE,
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED,
  CURAND_STATUS_LAUNCH_FAILURE = 201,
  CURAND_STATUS_PREEXISTING_FAILURE,
  CURAND_STATUS_INITIALIZATION_FAILED,
  CURAND_STATUS_ARCH_MISMATCH,
  CURAND_STATUS_INTERNAL_ERROR = 999
} curandStatus_t;

typedef enum curandRngType {
  CURAND_RNG_TEST = 0,
  CURAND_RNG_PSEUDO_DEFAULT = 100,
  CURAND_RNG_PSEUDO_XORWOW,
  CURAND_RNG_PSEUDO_MRG32K3A = 121,
  CURAND_RNG_PSEUDO_MTGP32 = 141,
  CURAND_RNG_PSEUDO_MT19937,
  CURAND_RNG_PSEUDO_PHILOX4_32_10 = 161,
  CURAND_RNG_QUASI_DEFAULT = 200,
  CURAND_RNG_QUASI_SOBOL32,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
  CURAND_RNG_QUASI_SOBOL64,
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64
} curandRngType_t;

typedef enum curandOrdering {
  CURAND_ORDERING_PSEUDO_BEST = 100,
  CURAND_ORDERING_PSEUDO_DEFAULT,
  CURAND_ORDERING_PSEUDO_SEEDED,
  CURAND_ORDERING_PSEUDO_LEGACY,
  CURAND_ORDERING_PSEUDO_DYNAMIC,
  CURAND_ORDERING_QUASI_DEFAULT = 201
} curandOrdering_t;

typedef enum curandDirectionVectorSet {
  CURAND_DIRECTION_VECTORS_32_JOEKUO6 = 101,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6,
  CURAND_DIRECTION_VECTORS_64_JOEKUO6,
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
} curandDirectionVectorSet_t;

typedef enum curandMethod {
  CURAND_CHOOSE_BEST,
  CURAND_ITR,
  CURAND_KNUTH,
  CURAND_HITR,
  CURAND_M1,
  CURAND_M2,
  CURAND_BINARY_SEARCH,
  CURAND_DISCRETE_GAUSS,
  CURAND_REJECTION,
  CURAND_DEVICE_API,
  CURAND_FAST_REJECTION,
  CURAND_3RD,
  CURAND_DEFINITION,
  CURAND_POISSON
} curandMethod_t;

typedef unsigned curandDirectionVectors32_t[32];
typedef unsigned long long curandDirectionVectors64_t[64];
typedef struct curandGenerator_st* curandGenerator_t;
typedef struct curandDiscreteDistribution_st* curandDiscreteDistribution_t;

/* No function takes these, but wrappers name them. */
typedef double curandDistribution_st;
typedef curandDistribution_st* curandDistribution_t;
typedef struct curandDistributionShift_st* curandDistributionShift_t;
typedef struct curandDistributionM2Shift_st* curandDistributionM2Shift_t;
typedef struct curandHistogramM2_st* curandHistogramM2_t;
typedef unsigned curandHistogramM2K_st;
typedef curandHistogramM2K_st* curandHistogramM2K_t;
typedef double curandHistogramM2V_st;
typedef curandHistogramM2V_st* curandHistogramM2V_t;

#if !defined(__CUDACC_RTC__)
#if defined(__cplusplus)
extern "C" {
#endif
#pragma GCC visibility push(default)

/* A generator writes to device memory or, if it was made for the host, to the host's. */
curandStatus_t curandCreateGenerator(curandGenerator_t* /*made*/, curandRngType_t /*type*/);
curandStatus_t curandCreateGeneratorHost(curandGenerator_t* /*made*/, curandRngType_t /*type*/);
curandStatus_t curandDestroyGenerator(curandGenerator_t /*g*/);

curandStatus_t curandSetPseudoRandomGeneratorSeed(curandGenerator_t /*g*/,
                                                  unsigned long long /*seed*/);
curandStatus_t curandSetGeneratorOffset(curandGenerator_t /*g*/, unsigned long long /*offset*/);
curandStatus_t curandSetGeneratorOrdering(curandGenerator_t /*g*/, curandOrdering_t /*ordering*/);
curandStatus_t curandSetQuasiRandomGeneratorDimensions(curandGenerator_t /*g*/,
                                                       unsigned /*dimensions*/);
curandStatus_t curandSetStream(curandGenerator_t /*g*/, cudaStream_t /*stream*/);
/* Does now the set-up that the next call for values would do. */
curandStatus_t curandGenerateSeeds(curandGenerator_t /*g*/);

/* Uniforms are above 0, and can be 1. */
curandStatus_t curandGenerate(curandGenerator_t /*g*/, unsigned* /*out*/, size_t /*n*/);
curandStatus_t curandGenerateLongLong(curandGenerator_t /*g*/, unsigned long long* /*out*/,
                                      size_t /*n*/);
curandStatus_t curandGenerateUniform(curandGenerator_t /*g*/, float* /*out*/, size_t /*n*/);
curandStatus_t curandGenerateUniformDouble(curandGenerator_t /*g*/, double* /*out*/, size_t /*n*/);
curandStatus_t curandGenerateNormal(curandGenerator_t /*g*/, float* /*out*/, size_t /*n*/,
                                    float /*mean*/, float /*stddev*/);
curandStatus_t curandGenerateNormalDouble(curandGenerator_t /*g*/, double* /*out*/, size_t /*n*/,
                                          double /*mean*/, double /*stddev*/);
curandStatus_t curandGenerateLogNormal(curandGenerator_t /*g*/, float* /*out*/, size_t /*n*/,
                                       float /*mean*/, float /*stddev*/);
curandStatus_t curandGenerateLogNormalDouble(curandGenerator_t /*g*/, double* /*out*/, size_t /*n*/,
                                             double /*mean*/, double /*stddev*/);
curandStatus_t curandGeneratePoisson(curandGenerator_t /*g*/, unsigned* /*out*/, size_t /*n*/,
                                     double /*mean*/);
/* Every method gives what curandGeneratePoisson does. */
curandStatus_t curandGeneratePoissonMethod(curandGenerator_t /*g*/, unsigned* /*out*/, size_t /*n*/,
                                           double /*mean*/, curandMethod_t /*method*/);

/* A table in device memory, for curand_discrete. */
curandStatus_t curandCreatePoissonDistribution(double /*mean*/,
                                               curandDiscreteDistribution_t* /*made*/);
curandStatus_t curandDestroyDistribution(curandDiscreteDistribution_t /*table*/);

/* Each gives host memory for 20,000 dimensions, which lasts as long as the process. */
curandStatus_t curandGetDirectionVectors32(curandDirectionVectors32_t** /*vectors*/,
                                           curandDirectionVectorSet_t /*set*/);
curandStatus_t curandGetDirectionVectors64(curandDirectionVectors64_t** /*vectors*/,
                                           curandDirectionVectorSet_t /*set*/);
curandStatus_t curandGetScrambleConstants32(unsigned** /*constants*/);
curandStatus_t curandGetScrambleConstants64(unsigned long long** /*constants*/);

curandStatus_t curandGetVersion(int* /*version*/);
curandStatus_t curandGetProperty(libraryPropertyType /*type*/, int* /*value*/);

#pragma GCC visibility pop
#if defined(__cplusplus)
}
#endif
#endif

#endif
