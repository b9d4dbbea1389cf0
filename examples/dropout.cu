// Dropout with no stored mask: the backward pass makes the forward pass's choices again.
#include <gridrand/gridrand.hpp>

#include "managed.cuh"

namespace gr = gridrand;

// A thread takes four values, since Philox makes four words at a time.
__global__ void dropout(gr::seed seed, float keep, unsigned count, float* values) {
  const unsigned first = 4 * (blockIdx.x * blockDim.x + threadIdx.x);
  gr::generator<> rng{seed, gr::sequence{0}, gr::position{first}};
  for (unsigned i = first; i < first + 4 && i < count; ++i) {
    values[i] *= rng.draw(gr::uniform<float>{}) < keep ? 1 / keep : 0;
  }
}

int main() {
  constexpr unsigned count = 1 << 20;
  auto* activations = managed<float>(count);
  auto* gradients = managed<float>(count);
  wait_for_kernels();
  for (unsigned i = 0; i < count; ++i) activations[i] = gradients[i] = 1;

  const int step = 100;
  const int layer = 3;
  const gr::seed seed = gr::seed{1234}.derive(step).derive(layer);
  dropout<<<count / 1024, 256>>>(seed, 0.8F, count, activations);
  dropout<<<count / 1024, 256>>>(seed, 0.8F, count, gradients);
  wait_for_kernels();

  unsigned kept = 0;
  unsigned different = 0;
  for (unsigned i = 0; i < count; ++i) {
    kept += activations[i] != 0 ? 1 : 0;
    different += activations[i] != gradients[i] ? 1 : 0;
  }
  std::printf("kept %u of %u; the two masks differ in %u\n", kept, count, different);
}
