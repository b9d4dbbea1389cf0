// The 200 parameter sets of MTGP32.
#ifndef CURAND_MTGP32DC_P_11213_H
#define CURAND_MTGP32DC_P_11213_H

#include "curand_mtgp32.h"

[[maybe_unused]] static mtgp32_params_fast mtgp32dc_params_fast_11213[] = {
#include "gridrand_curand/mtgp32_sets.inc"
};
[[maybe_unused]] static const int mtgpdc_params_11213_num = CURAND_NUM_MTGP32_PARAMS;

#endif
