// flights.cu in gridrand's own interface: no set-up kernel, and no states in memory.
#include <gridrand/gridrand.hpp>

#include "../managed.cuh"

namespace gr = gridrand;

constexpr int particles = 1 << 20;
constexpr int launches = 1000;

__global__ void fly(gr::seed seed, int launch, double* distances) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const gr::generator<> rng{seed, gr::sequence{i}};
  distances[i] += 0.5 * gr::at(rng, launch, gr::exponential<double>{});
}

int main() {
  auto* distances = managed<double>(particles);
  time_kernels([&] {
    for (int launch = 0; launch < launches; ++launch)
      fly<<<particles / 256, 256>>>(gr::seed{1234}, launch, distances);
  });
  double sum = 0;
  for (int i = 0; i < particles; ++i) sum += distances[i];
  std::printf("first %.17g, mean %.17g\n", distances[0], sum / particles);
}
