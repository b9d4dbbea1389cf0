// A kernel that draws many values for each thread, on the fast engine. It has no set-up and no
// array of states, and the host gets the same bits.
#include <gridrand/gridrand.hpp>

#include "managed.cuh"

namespace gr = gridrand;

// How many steps a random walk takes to get 30 from its start.
__host__ __device__ int steps_to_escape(gr::seed seed, unsigned walker) {
  gr::generator<gr::philox_sfc32> rng{seed, gr::sequence{walker}};
  int steps = 0;
  for (gr::strict<float> place = 0; place > -30 && place < 30; ++steps) {
    place += rng.draw(gr::normal<float>{0, 1});
  }
  return steps;
}

__global__ void escape(gr::seed seed, int* out) {
  const unsigned walker = blockIdx.x * blockDim.x + threadIdx.x;
  out[walker] = steps_to_escape(seed, walker);
}

int main() {
  constexpr unsigned walkers = 1 << 20;
  const gr::seed seed{1234};
  int* steps = managed<int>(walkers);
  escape<<<walkers / 256, 256>>>(seed, steps);
  wait_for_kernels();

  double total = 0;
  for (unsigned walker = 0; walker < walkers; ++walker) total += steps[walker];
  std::printf("mean steps: %.1f\n", total / walkers);
  std::printf("walker 7: %d on the GPU, %d on the host\n", steps[7], steps_to_escape(seed, 7));
}
