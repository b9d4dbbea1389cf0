// Compiles a kernel that uses each kind of state, with the arguments as NVRTC's options.
#include <nvrtc.h>

#include <cstdio>
#include <string>

constexpr const char* source = R"(
#include <curand_kernel.h>
#include <curand_mtgp32_kernel.h>
template <class State> __device__ double sum(State* s, curandDiscreteDistribution_t table) {
  skipahead(5, s);
  return curand(s) + curand_uniform(s) + curand_normal(s) + curand_log_normal_double(s, 0, 1) +
         curand_poisson(s, 100) + curand_discrete(s, table);
}
template <class State> __device__ double seeded(curandDiscreteDistribution_t table) {
  State s;
  curand_init(1, threadIdx.x, 0, &s);
  return sum(&s, table);
}
extern "C" __global__ void use(curandDiscreteDistribution_t table, curandStateSobol64* points, double* out) {
  *out = seeded<curandState>(table) + seeded<curandStatePhilox4_32_10_t>(table) +
         seeded<curandStateMRG32k3a>(table) + sum(points, table);
})";

int main(int argc, char** argv) {
  nvrtcProgram program = nullptr;
  nvrtcCreateProgram(&program, source, "use.cu", 0, nullptr, nullptr);
  const nvrtcResult result = nvrtcCompileProgram(program, argc - 1, argv + 1);
  std::size_t size = 0;
  nvrtcGetProgramLogSize(program, &size);
  std::string log(size, '\0');
  nvrtcGetProgramLog(program, log.data());
  std::printf("%s%s\n", log.c_str(), nvrtcGetErrorString(result));
}
