// Particles fly on for an exponential length in each of 1,000 launches, with cuRAND's states kept
// in memory between them.
#include <curand_kernel.h>

#include <cstdio>

#include "../managed.cuh"

constexpr int particles = 1 << 20;
constexpr int launches = 1000;

__global__ void set_up(curandState* states) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  curand_init(i, i, 0, &states[i]);
}

__device__ double exponential(curandState* state) {
  return -log(curand_uniform_double(state));
}

__device__ double flight(curandState* state, double mean_free_path) {
  return mean_free_path * exponential(state);
}

__global__ void fly(curandState* states, double* distances) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  curandState state = states[i];
  distances[i] += flight(&state, 0.5);
  states[i] = state;
}

int main() {
  auto* states = managed<curandState>(particles);
  auto* distances = managed<double>(particles);
  time_kernels([&] {
    set_up<<<particles / 256, 256>>>(states);
    for (int launch = 0; launch < launches; ++launch)
      fly<<<particles / 256, 256>>>(states, distances);
  });
  double sum = 0;
  for (int i = 0; i < particles; ++i) sum += distances[i];
  std::printf("first %.17g, mean %.17g\n", distances[0], sum / particles);
}
