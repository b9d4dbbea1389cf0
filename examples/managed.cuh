// The little CUDA plumbing that the examples share.
#pragma once

#include <chrono>
#include <cstddef>
#include <cstdio>
#include <cstdlib>

inline void check(cudaError_t status) {
  if (status == cudaSuccess) return;
  std::fprintf(stderr, "this example needs a working GPU: %s\n", cudaGetErrorString(status));
  std::exit(1);
}

/// Zeroed memory for both the host and the GPU. It lasts until the program ends.
template <class T>
T* managed(std::size_t count) {
  T* memory = nullptr;
  check(cudaMallocManaged(&memory, count * sizeof(T)));
  check(cudaMemset(memory, 0, count * sizeof(T)));
  return memory;
}

inline void wait_for_kernels() {
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
}

/// Waits for the kernels that `launch` starts, and reports their time on standard error.
template <class Launch>
void time_kernels(const Launch& launch) {
  wait_for_kernels();
  const auto start = std::chrono::steady_clock::now();
  launch();
  wait_for_kernels();
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::fprintf(stderr, "%.1f ms\n", taken.count());
}
