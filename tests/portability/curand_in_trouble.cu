// The statuses of curand.h on a GPU that is `full`, or `broken` by a kernel's fault.
#include <curand.h>

#include <cstdio>
#include <string>

namespace {

constexpr curandRngType_t types[] = {CURAND_RNG_PSEUDO_XORWOW,        CURAND_RNG_PSEUDO_MRG32K3A,
                                     CURAND_RNG_PSEUDO_MTGP32,        CURAND_RNG_PSEUDO_MT19937,
                                     CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_RNG_QUASI_SOBOL32};

__global__ void stop() {
  __trap();
}

void print_calls_when_broken(float* out) {
  curandGenerator_t fresh[std::size(types)];
  curandGenerator_t used[std::size(types)];
  for (std::size_t i = 0; i < std::size(types); ++i) {
    curandCreateGenerator(&fresh[i], types[i]);
    curandCreateGenerator(&used[i], types[i]);
    curandGenerateUniform(used[i], out, 4);
  }
  stop<<<1, 1>>>();
  cudaDeviceSynchronize();
  for (std::size_t i = 0; i < std::size(types); ++i) {
    curandGenerator_t made = nullptr;
    std::printf("status %d first call %d\n", types[i], curandGenerateUniform(fresh[i], out, 4));
    std::printf("status %d later call %d\n", types[i], curandGenerateUniform(used[i], out, 4));
    if (types[i] != CURAND_RNG_QUASI_SOBOL32)  // which asks nothing of the GPU for this
      std::printf("status %d seeds %d\n", types[i], curandGenerateSeeds(used[i]));
    std::printf("status %d create %d\n", types[i], curandCreateGenerator(&made, types[i]));
  }
}

/// The libraries allocate at different times, so this prints the first failure of three calls.
void print_calls_when_full(float* out) {
  for (const curandRngType_t type : types) {  // loads the kernels
    curandGenerator_t g = nullptr;
    curandCreateGenerator(&g, type);
    curandGenerateUniform(g, out, 4);
    curandDestroyGenerator(g);
  }
  void* taken = nullptr;
  for (std::size_t size = std::size_t{1} << 38; size >= 256; size /= 2) {
    while (cudaMalloc(&taken, size) == cudaSuccess) {
    }
  }
  for (const curandRngType_t type : types) {
    curandGenerator_t g = nullptr;
    int status = curandCreateGenerator(&g, type);
    if (status == 0) status = curandGenerateSeeds(g);
    if (status == 0) status = curandGenerateUniform(g, out, 4);
    std::printf("status %d %d\n", type, status);
  }
}

}  // namespace

int main(int argc, char** argv) {
  float* out = nullptr;
  if (argc != 2 || cudaMalloc(&out, 4 * sizeof *out) != cudaSuccess) return 1;
  (argv[1] == std::string{"full"} ? print_calls_when_full : print_calls_when_broken)(out);
  curandDiscreteDistribution_t table = nullptr;
  std::printf("status table %d\n", curandCreatePoissonDistribution(10, &table));
}
