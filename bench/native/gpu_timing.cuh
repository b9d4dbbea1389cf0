// Registers GPU measurements. Each reports items a second; ../rows.py says what an item is.
#pragma once

#include <benchmark/benchmark.h>
#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>

#include <cstddef>
#include <functional>
#include <string>

#include <gridrand/fill.hpp>

namespace gr = gridrand;

namespace bench {

inline void check(cudaError_t status) {
  gr::detail::check_cuda(status, "running a benchmark");
}

/// Far larger than any cache.
constexpr std::size_t buffer_bytes = std::size_t{4} << 30;

/// How many values each fill of gpu_laws.cu, and of its peers, makes.
constexpr std::size_t law_values = std::size_t{1} << 28;

/// One allocation that every measurement shares, with room to be misaligned.
inline void* raw_buffer() {
  static void* const memory = [] {
    void* allocated = nullptr;
    check(cudaMalloc(&allocated, buffer_bytes + 256));
    return allocated;
  }();
  return memory;
}

template <class T>
T* buffer() {
  return static_cast<T*>(raw_buffer());
}

/// The key of the measurement that is running.
inline std::string running;

/// Times `calls` calls of `launch` between two events, after one call to warm up. That one is
/// marked, so that ../floors.py can count its instructions.
inline void time_calls(benchmark::State& state, double items_per_call, int calls,
                       const std::function<void()>& launch) {
  cudaEvent_t start = nullptr;
  cudaEvent_t stop = nullptr;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  for ([[maybe_unused]] auto iteration : state) {
    nvtxRangePushA(("counted " + running + ' ' + std::to_string(items_per_call)).c_str());
    launch();
    nvtxRangePop();
    check(cudaEventRecord(start));
    for (int call = 0; call < calls; ++call) launch();
    check(cudaEventRecord(stop));
    check(cudaEventSynchronize(stop));
    check(cudaGetLastError());
    float milliseconds = 0;
    check(cudaEventElapsedTime(&milliseconds, start, stop));
    state.SetIterationTime(milliseconds / 1e3);
    state.counters["items_per_second"] = items_per_call * calls / (milliseconds / 1e3);
  }
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(stop));
}

/// `body` sets up what it needs and ends in time_calls.
inline void add(const std::string& name, const std::function<void(benchmark::State&)>& body) {
  const auto named = [=](benchmark::State& state) {
    running = name.substr(0, name.find('/'));
    body(state);
  };
  benchmark::RegisterBenchmark(name.c_str(), named)->UseManualTime()->Iterations(1);
}

inline void add(const std::string& name, double items_per_call, int calls,
                const std::function<void()>& launch) {
  add(name, [=](benchmark::State& state) { time_calls(state, items_per_call, calls, launch); });
}

void add_fills();
void add_laws();
void add_curand_fills();
void add_draws();
void add_loops();
void add_other_loops();
void add_rows();
void add_set_ups();
void add_shares();
void add_sharing();
void add_sizes();
void add_sobol();
void add_tallies();
void add_monte_carlo();

}  // namespace bench
