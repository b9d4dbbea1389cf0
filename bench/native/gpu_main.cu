#include <cstdio>

#include "gpu_timing.cuh"

int main(int argc, char** argv) {
  const gr::cuda_status cuda = gr::query_cuda();
  if (cuda.devices.empty()) {
    std::fprintf(stderr, "the GPU benchmarks need a GPU: %s\n", cuda.problem.c_str());
    return 1;
  }
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("hardware", cuda.devices.front().name);
  bench::add_fills();
  bench::add_laws();
  bench::add_curand_fills();
  bench::add_draws();
  bench::add_set_ups();
  bench::add_sharing();
  bench::add_shares();
  bench::add_sobol();
  bench::add_monte_carlo();
  benchmark::RunSpecifiedBenchmarks();
}
