// What does a generator for each thread cost? Nothing. A value has an address, so a million
// particles take a thousand steps with no state to set up, load or store.
#include <gridrand/gridrand.hpp>

#include "managed.cuh"

namespace gr = gridrand;

__host__ __device__ float kick(gr::seed seed, unsigned particle, int step) {
  return gr::at(gr::generator<>{seed, gr::sequence{particle}}, step, gr::normal<float>{0, 1});
}

__global__ void advance(gr::seed seed, int step, float* x) {
  const unsigned particle = blockIdx.x * blockDim.x + threadIdx.x;
  x[particle] += kick(seed, particle, step);
}

int main() {
  constexpr unsigned particles = 1 << 20;
  constexpr int steps = 1000;
  const gr::seed seed{1234};
  auto* x = managed<float>(particles);
  for (int step = 0; step < steps; ++step) advance<<<particles / 256, 256>>>(seed, step, x);
  wait_for_kernels();

  // Any one particle can be replayed alone, on the CPU.
  float replayed = 0;
  for (int step = 0; step < steps; ++step) replayed += kick(seed, 777777, step);
  std::printf("particle 777777: %.9g on the GPU, %.9g on the CPU\n", x[777777], replayed);
  return x[777777] == replayed ? 0 : 1;
}
