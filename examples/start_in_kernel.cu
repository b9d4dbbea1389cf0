// Can a generator start inside the kernel that uses it? Yes: that is the only way there is.
#include <gridrand/gridrand.hpp>
#include <initializer_list>

#include "managed.cuh"

namespace gr = gridrand;

__global__ void walk(gr::seed seed, int steps, float* out) {
  const unsigned path = blockIdx.x * blockDim.x + threadIdx.x;
  gr::generator<> rng{seed, gr::sequence{path}};
  for (int i = 0; i < steps; ++i) out[path] += rng.draw(gr::normal<float>{0, 1});
}

// A helper takes the generator by reference. A copy would give the same step at each call.
__device__ float step(gr::generator<>& rng) {
  return rng.draw(gr::normal<float>{0, 1});
}

// The same numbers with the other sign, so each path comes back to where it began.
__global__ void walk_back(gr::seed seed, int steps, float* out) {
  const unsigned path = blockIdx.x * blockDim.x + threadIdx.x;
  gr::generator<> rng{seed, gr::sequence{path}};
  for (int i = 0; i < steps; ++i) out[path] -= step(rng);
}

int main() {
  constexpr unsigned paths = 1 << 20;
  auto* ends = managed<float>(paths);
  for (const auto kernel : {walk, walk_back}) {
    kernel<<<paths / 256, 256>>>(gr::seed{1234}, 100, ends);
    wait_for_kernels();

    double squares = 0;
    for (unsigned path = 0; path < paths; ++path) squares += double{ends[path]} * ends[path];
    std::printf("mean square distance: %.2f\n", squares / paths);
  }
}
