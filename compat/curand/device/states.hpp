// cuRAND's states. Programs read and write the fields, so their names and places are fixed.
#pragma once

#include "../include/gridrand_curand/cuda_types.h"

// The values of a boxmuller flag: which kind of value waits in its `extra`.
#define EXTRA_FLAG_NORMAL 1
#define EXTRA_FLAG_LOG_NORMAL 2

// NOLINTBEGIN(readability-identifier-naming)
struct curandStateXORWOW {
  unsigned d;
  unsigned v[5];
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};

struct curandStateMRG32k3a {
  unsigned s1[3];  // oldest first
  unsigned s2[3];
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};

struct curandStatePhilox4_32_10 {
  uint4 ctr;
  uint4 output;  // always the block of ctr
  uint2 key;
  unsigned STATE;  // which of its words is next
  int boxmuller_flag;
  int boxmuller_flag_double;
  float boxmuller_extra;
  double boxmuller_extra_double;
};

// In each: i is the index of the next point, x is that point, and c is point 0.
struct curandStateSobol32 {
  unsigned i, x, c;
  unsigned direction_vectors[32];
};

struct curandStateScrambledSobol32 {
  unsigned i, x, c;
  unsigned direction_vectors[32];
};

struct curandStateSobol64 {
  unsigned long long i, x, c;
  unsigned long long direction_vectors[64];
};

struct curandStateScrambledSobol64 {
  unsigned long long i, x, c;
  unsigned long long direction_vectors[64];
};

// MTGP32's parameter sets, a field at a time.
struct mtgp32_kernel_params {
  unsigned pos_tbl[200];
  unsigned param_tbl[200][16];
  unsigned temper_tbl[200][16];
  unsigned single_temper_tbl[200][16];
  unsigned sh1_tbl[200];
  unsigned sh2_tbl[200];
  unsigned mask[1];
};

struct curandStateMtgp32 {
  unsigned s[1024];
  int offset;  // the place in `s` of the next step
  int pIdx;    // which of k's sets it takes
  mtgp32_kernel_params* k;
};

struct curandStateTest {
  unsigned v;
};

using curandStateTest_t = curandStateTest;
using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;
using curandStateXORWOW_t = curandStateXORWOW;
using curandStateMRG32k3a_t = curandStateMRG32k3a;
using curandStatePhilox4_32_10_t = curandStatePhilox4_32_10;
using curandStateMtgp32_t = curandStateMtgp32;
using mtgp32_kernel_params_t = mtgp32_kernel_params;
using curandStateSobol32_t = curandStateSobol32;
using curandStateScrambledSobol32_t = curandStateScrambledSobol32;
using curandStateSobol64_t = curandStateSobol64;
using curandStateScrambledSobol64_t = curandStateScrambledSobol64;
// NOLINTEND(readability-identifier-naming)
