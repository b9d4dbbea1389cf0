// MTGP32's device interface, on the host or, under nvcc, in kernels. Built against either library
// it must print the same lines. cuRAND's two functions for floats from 1 to 2 spoil the state, so
// they are left out.
#if !defined(__CUDACC__)
#define QUALIFIERS static inline
#endif
#include <curand_kernel.h>
#include <curand_mtgp32_host.h>
#include <curand_mtgp32dc_p_11213.h>

#include <cstdio>

#if defined(__CUDACC__)
#define CALLER __device__
#define BOTH __host__ __device__
#else
#define CALLER
#define BOTH
// NOLINTBEGIN(readability-identifier-naming): cuRAND leaves these to a program for the host
extern const dim3 blockDim{1, 1, 1};
extern const uint3 threadIdx{0, 0, 0};
cudaError_t cudaMemcpy(void* dst, const void* src, size_t count, cudaMemcpyKind /*kind*/) {
  memcpy(dst, src, count);
  return cudaSuccess;
}
// NOLINTEND(readability-identifier-naming)
#endif

namespace {

using u64 = unsigned long long;

constexpr const char* names[] = {"curand", "uniform",       "uniform_double", "specific",
                                 "normal", "normal_double", "log_normal",     "log_normal_double"};

template <class T>
BOTH void add(u64& digest, const T& value) {
  unsigned words[sizeof value / 4];
  memcpy(words, &value, sizeof value);
  for (const unsigned word : words) digest = (digest ^ digest >> 29 ^ word) * 0x9E3779B97F4A7C15;
}

CALLER u64 digest_of_calls(int which, curandStateMtgp32* s, unsigned thread, unsigned threads) {
  const auto index = static_cast<unsigned char>(threads - 1 - thread);
  const auto count = static_cast<unsigned char>(threads);
  u64 digest = thread;
  for (int i = 0; i < 1100; ++i) {
    if (which == 0) add(digest, curand(s));
    if (which == 1) add(digest, curand_uniform(s));
    if (which == 2) add(digest, curand_uniform_double(s));
    if (which == 3) add(digest, curand_mtgp32_specific(s, index, count));
    if (which == 4) add(digest, curand_normal(s));
    if (which == 5) add(digest, curand_normal_double(s));
    if (which == 6) add(digest, curand_log_normal(s, 0.3F, 1.7F));
    if (which == 7) add(digest, curand_log_normal_double(s, 0.3, 1.7));
  }
  return digest;
}

struct memory {
  mtgp32_kernel_params constants;
  curandStateMtgp32 states[CURAND_NUM_MTGP32_PARAMS];
  u64 total;
};

#if defined(__CUDACC__)
// 2-D blocks only: in 3-D ones, cuRAND's threads can take the same step.
const dim3 shapes[] = {{256}, {1}, {33}, {12, 20}};
constexpr int calls = 8;
__managed__ memory kept;

__global__ void call_in_blocks(int which) {
  atomicAdd(&kept.total,
            digest_of_calls(which, &kept.states[blockIdx.x], threadIdx.y * blockDim.x + threadIdx.x,
                            blockDim.x * blockDim.y));
}

void call_on_each_state(int which, dim3 shape) {
  call_in_blocks<<<CURAND_NUM_MTGP32_PARAMS, shape>>>(which);
  if (cudaDeviceSynchronize() != cudaSuccess) exit(1);
}
#else
const dim3 shapes[] = {{1}};
constexpr int calls = 4;  // on a host, cuRAND's normals are 0
memory kept;

void call_on_each_state(int which, dim3 /*shape*/) {
  for (curandStateMtgp32& s : kept.states) kept.total += digest_of_calls(which, &s, 0, 1);
}
#endif

u64 digest_of_states() {
  u64 digest = 0;
  for (const curandStateMtgp32& s : kept.states) {
    add(digest, s.s);
    add(digest, int3{s.offset, s.pIdx, s.k == &kept.constants});
  }
  return digest;
}

}  // namespace

int main() {
  std::printf("sizes %zu %zu %zu %d %d %d %d %d\n", sizeof(curandStateMtgp32_t),
              sizeof(mtgp32_kernel_params_t), sizeof(mtgp32_params_fast_t), mtgpdc_params_11213_num,
              MEXP, THREAD_NUM, LARGE_SIZE, TBL_SIZE);
  u64 digest = 0;
  for (const mtgp32_params_fast& set : MTGPDC_PARAM_TABLE) add(digest, set);
  const int status = curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, &kept.constants);
  add(digest, kept.constants);
  std::printf("constants %d %016llx\n", status, digest);
  for (int which = 0; which < calls; ++which) {
    for (const dim3 shape : shapes) {
      if (which == 3 && shape.x == 256) continue;  // its count is a byte
      const int made =
          curandMakeMTGP32KernelState(kept.states, mtgp32dc_params_fast_11213, &kept.constants,
                                      CURAND_NUM_MTGP32_PARAMS, 0x9E3779B97F4A7C15 * which);
      kept.total = 0;
      call_on_each_state(which, shape);
      std::printf("%s %ux%u %d %016llx %016llx\n", names[which], shape.x, shape.y, made, kept.total,
                  digest_of_states());
    }
  }
}
