#pragma once

#include <cuda_runtime_api.h>

#include <cstdio>
#include <cstdlib>

#include "report.hpp"

namespace gridrand::known {

inline bool has_gpu() {
  int devices = 0;
  return cudaGetDeviceCount(&devices) == cudaSuccess && devices > 0;
}

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::printf("CUDA failed: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

/// Runs one of kernels.cuh.
template <class Argument>
array<u64, 2> run_kernel(const void* kernel, Argument argument) {
  array<u64, 2> result{};
  void* out = nullptr;
  check(cudaMalloc(&out, sizeof result));
  void* arguments[] = {&argument, &out};
  check(cudaLaunchKernel(kernel, dim3{1}, dim3{1}, arguments, 0, nullptr));
  check(cudaMemcpy(&result, out, sizeof result, cudaMemcpyDeviceToHost));
  check(cudaFree(out));
  return result;
}

inline int report_on_gpu(const void* digest_kernel, const void* trap_kernel) {
  check(cudaDeviceSetLimit(cudaLimitStackSize, 4096));  // calls through pointers hide the need
  const auto digests = [&](question asked) {
    const std::size_t bytes = asked.table.bytes;
    void* entries = nullptr;
    check(cudaMalloc(&entries, bytes));
    check(cudaMemcpy(entries, asked.table.entries, bytes, cudaMemcpyHostToDevice));
    asked.table.entries = static_cast<const u32*>(entries);
    const array<u64, 2> both = run_kernel(digest_kernel, asked);
    check(cudaFree(entries));
    return both;
  };
  return report(digests, [&](int one) { return run_kernel(trap_kernel, one); });
}

}  // namespace gridrand::known
