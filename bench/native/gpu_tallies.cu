// A tally beside hand-written kernels that add with f64 atomics, and keep no errors. Ours is timed
// for the whole call. The peers' XORWOW states are set up beforehand.
#include <gridrand/monte_carlo.hpp>

#include "../../examples/dose.hpp"
#include "gpu_threads.cuh"
#include "peaks.hpp"

namespace bench {
namespace {

namespace mc = gr::monte_carlo;

template <bool InShared>
__global__ void peer_dose(const curandStateXORWOW* stored, int particles, int bins,
                          double* totals) {
  extern __shared__ double own[];
  for (int i = threadIdx.x; InShared && i < bins; i += blockDim.x) own[i] = 0;
  if (InShared) __syncthreads();
  curandStateXORWOW state = stored[thread_index()];
  const double bins_per_path = bins / 10.0;
  double reflected = 0;
  for (int i = 0; i < particles; ++i) {
    for (double depth = 0, cosine = 1, weight = 1;;
         cosine = 2 * curand_uniform_double(&state) - 1) {
      depth -= cosine * log(curand_uniform_double(&state));
      if (depth < 0) {
        reflected += weight;
        break;
      }
      weight *= 0.5;
      atomicAdd(
          (InShared ? own : totals) + static_cast<int>(fmin(depth * bins_per_path, bins - 1.0)),
          weight);
      if (weight < 0.01) {
        if (curand_uniform_double(&state) > 0.1) break;
        weight *= 10;
      }
    }
  }
  for (int gap = 16; gap > 0; gap /= 2) reflected += __shfl_down_sync(~0U, reflected, gap);
  if (threadIdx.x % 32 == 0) atomicAdd(totals + bins, reflected);
  if (InShared) __syncthreads();
  for (int i = threadIdx.x; InShared && i < bins; i += blockDim.x) atomicAdd(totals + i, own[i]);
}

template <bool InShared>
void add_peer_dose(const std::string& name, gr::u64 particles, int bins) {
  add(name, [=](benchmark::State& state) {
    set_up<<<blocks, block_size>>>(state_array<curandStateXORWOW>(), seed, 0);
    time_calls(state, static_cast<double>(particles), 1, [=] {
      peer_dose<InShared><<<blocks, block_size, InShared ? bins * sizeof(double) : 0>>>(
          state_array<curandStateXORWOW>(), static_cast<int>(particles / threads), bins,
          buffer<double>());
    });
  });
}

void add_dose(const std::string& key, gr::u64 particles, int bins) {
  add(key + "/gridrand", static_cast<double>(particles), 1, [=] {
    mc::settings how{particles};
    how.tally_bins = bins;
    mc::estimate(gr::on_cuda{}, mc::plain<gr::philox_sfc32>{gr::seed{seed}},
                 dose_by_depth{bins, bins / 10.0}, how);
  });
  add_peer_dose<false>(key + "/atomicAdd", particles, bins);
  if (bins < 4096) add_peer_dose<true>(key + "/atomicAdd in shared memory", particles, bins);
}

}  // namespace

void add_tallies() {
  add_dose("tally-200", gr::u64{1} << 30, 200);
  add_dose("tally-1e6", gr::u64{1} << 33, 1000000);
  constexpr gr::u64 calls = (gr::u64{1} << 32) + (3 << 20);  // which leaves none unused
  add("adaptive/gridrand", static_cast<double>(calls), 1, [=] {
    mc::estimate(gr::on_cuda{}, mc::adaptive{gr::seed{seed}, 6}, peaks<6, 1>{0.02}, calls);
  });
}

}  // namespace bench
