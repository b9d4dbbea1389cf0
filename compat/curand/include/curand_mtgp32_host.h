// Sets up MTGP32's constants and states in device memory. It needs CUDA's runtime, and no library.
#ifndef CURAND_MTGP32_HOST_H
#define CURAND_MTGP32_HOST_H

#include "curand_mtgp32dc_p_11213.h"

/// Lets `gr_fill` write `gr_count` items that start as zeros, and copies them to the device.
template <class gr_Item, class gr_Fill>
curandStatus_t gridrand_write_to_device(gr_Item* gr_out, size_t gr_count, gr_Fill gr_fill) {
  if (gr_count == 0) return CURAND_STATUS_SUCCESS;
  auto* gr_items = static_cast<gr_Item*>(calloc(gr_count, sizeof(gr_Item)));
  if (gr_items == nullptr) return CURAND_STATUS_ALLOCATION_FAILED;
  gr_fill(gr_items);
  const cudaError_t gr_status =
      cudaMemcpy(gr_out, gr_items, gr_count * sizeof(gr_Item), cudaMemcpyHostToDevice);
  free(gr_items);
  return gr_status == cudaSuccess ? CURAND_STATUS_SUCCESS : CURAND_STATUS_INITIALIZATION_FAILED;
}

// NOLINTBEGIN(readability-identifier-naming)
static inline curandStatus_t curandMakeMTGP32Constants(const mtgp32_params_fast* gr_sets,
                                                       mtgp32_kernel_params* gr_out) {
  return gridrand_write_to_device(gr_out, 1, [&](mtgp32_kernel_params* gr_made) {
    gr_made->mask[0] = gr_sets[0].mask;
    for (int gr_i = 0; gr_i < CURAND_NUM_MTGP32_PARAMS; ++gr_i) {
      const mtgp32_params_fast& gr_set = gr_sets[gr_i];
      gr_made->pos_tbl[gr_i] = gr_set.pos;
      gr_made->sh1_tbl[gr_i] = gr_set.sh1;
      gr_made->sh2_tbl[gr_i] = gr_set.sh2;
      memcpy(gr_made->param_tbl[gr_i], gr_set.tbl, sizeof gr_set.tbl);
      memcpy(gr_made->temper_tbl[gr_i], gr_set.tmp_tbl, sizeof gr_set.tmp_tbl);
      memcpy(gr_made->single_temper_tbl[gr_i], gr_set.flt_tmp_tbl, sizeof gr_set.flt_tmp_tbl);
    }
  });
}

/// State i takes parameter set i, so there can be at most 200.
static inline curandStatus_t curandMakeMTGP32KernelState(curandStateMtgp32* gr_out,
                                                         mtgp32_params_fast* gr_sets,
                                                         mtgp32_kernel_params* gr_constants,
                                                         int gr_count, unsigned long long gr_seed) {
  if (gr_count < 0 || gr_count > CURAND_NUM_MTGP32_PARAMS) return CURAND_STATUS_OUT_OF_RANGE;
  return gridrand_write_to_device(gr_out, gr_count, [&](curandStateMtgp32* gr_made) {
    for (int gr_i = 0; gr_i < gr_count; ++gr_i) {
      gridrand_seed_mtgp32(gr_made[gr_i].s, gr_sets, gr_i, gr_seed);
      gr_made[gr_i].pIdx = gr_i;
      gr_made[gr_i].k = gr_constants;
    }
  });
}
// NOLINTEND(readability-identifier-naming)

#endif
