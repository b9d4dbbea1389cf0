#include <cstdio>
#include <gridrand/gridrand.hpp>

namespace gr = gridrand;

__host__ __device__ float noise(unsigned particle) {
  gr::generator<> rng{gr::seed{1234}, gr::sequence{particle}};
  return rng.draw(gr::normal<float>{0, 1});
}

__global__ void show() {
  if (threadIdx.x == 7) printf("GPU: %.8f\n", noise(threadIdx.x));
}

int main() {
  std::printf("CPU: %.8f\n", noise(7));
  show<<<1, 256>>>();
  return cudaDeviceSynchronize();
}
