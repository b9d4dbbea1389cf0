// MTGP32's types and sizes.
#ifndef CURAND_MTGP32_H
#define CURAND_MTGP32_H

#include "curand_kernel.h"
#include "gridrand_curand/mtgp32_set.h"

#define MTGPDC_PARAM_TABLE mtgp32dc_params_fast_11213

// cuRAND's curand_kernel.h has these too. Ours leaves such common names to the program.
#define MEXP 11213
#define THREAD_NUM 256
#define LARGE_SIZE 768
#define TBL_SIZE 16

#endif
