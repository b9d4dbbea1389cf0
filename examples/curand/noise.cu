// An image of noise, from one kernel that starts a cuRAND state for each pixel.
#include <curand_kernel.h>

#include <cstdio>

#include "../managed.cuh"

constexpr int side = 1024;

__global__ void add_noise(unsigned long long seed, float* image) {
  const unsigned pixel = blockIdx.x * blockDim.x + threadIdx.x;
  curandState state;
  curand_init(seed, pixel, 0, &state);
  image[pixel] = curand_normal(&state);
}

int main() {
  auto* image = managed<float>(side * side);
  add_noise<<<side * side / 256, 256>>>(1234, image);
  wait_for_kernels();
  double squares = 0;
  for (int i = 0; i < side * side; ++i) squares += double{image[i]} * image[i];
  std::printf("first %.9g, last %.9g, mean square %.17g\n", image[0], image[side * side - 1],
              squares / (side * side));
}
