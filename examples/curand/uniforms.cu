// The usual first cuRAND program: a set-up kernel, a state for each thread, ten uniforms from each.
#include <curand_kernel.h>

#include <cstdio>

#include "../managed.cuh"

constexpr int threads = 4;
constexpr int rows = 10;

__global__ void set_up(curandState* states) {
  curand_init(1234, threadIdx.x, 0, &states[threadIdx.x]);
}

__global__ void draw(curandState* states, float* out) {
  for (int row = 0; row < rows; ++row) {
    out[row * threads + threadIdx.x] = curand_uniform(&states[threadIdx.x]);
  }
}

int main() {
  auto* states = managed<curandState>(threads);
  auto* table = managed<float>(rows * threads);
  set_up<<<1, threads>>>(states);
  draw<<<1, threads>>>(states, table);
  wait_for_kernels();
  for (int i = 0; i < rows * threads; ++i) {
    std::printf("%f%c", table[i], i % threads == threads - 1 ? '\n' : ' ');
  }
}
