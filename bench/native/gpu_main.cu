#include <cstdio>

#include "gpu_timing.cuh"

namespace {

// Warp instructions a second. A multiprocessor has four schedulers, and each issues one a cycle.
double issue_rate() {
  int multiprocessors = 0;
  int kilohertz = 0;
  bench::check(cudaDeviceGetAttribute(&multiprocessors, cudaDevAttrMultiProcessorCount, 0));
  bench::check(cudaDeviceGetAttribute(&kilohertz, cudaDevAttrClockRate, 0));
  return 4e3 * multiprocessors * kilohertz;
}

}  // namespace

int main(int argc, char** argv) {
  const gr::cuda_status cuda = gr::query_cuda();
  if (cuda.devices.empty()) {
    std::fprintf(stderr, "the GPU benchmarks need a GPU: %s\n", cuda.problem.c_str());
    return 1;
  }
  benchmark::Initialize(&argc, argv);
  benchmark::AddCustomContext("hardware", cuda.devices.front().name);
  benchmark::AddCustomContext("issue_rate", std::to_string(issue_rate()));
  bench::add_fills();
  bench::add_laws();
  bench::add_curand_fills();
  bench::add_draws();
  bench::add_loops();
  bench::add_other_loops();
  bench::add_rows();
  bench::add_set_ups();
  bench::add_sharing();
  bench::add_shares();
  bench::add_sizes();
  bench::add_sobol();
  bench::add_tallies();
  bench::add_monte_carlo();
  benchmark::RunSpecifiedBenchmarks();
}
