// Seeded calls of curand_kernel.h, on the host or, under nvcc, in a kernel. Built against either
// library it must print the same lines: a digest for each state and call, and one for mixed calls.
#if !defined(__CUDACC__)
#define QUALIFIERS static inline
#endif
#include <curand_kernel.h>

#include <cstdio>

#if defined(__CUDACC__)
#define CALLER __device__
constexpr int threads = 1 << 14;
constexpr bool on_gpu = true;
#else
#define CALLER
constexpr int threads = 200;
constexpr bool on_gpu = false;
#endif

namespace {

using u64 = unsigned long long;
using philox = curandStatePhilox4_32_10;
using mrg = curandStateMRG32k3a;

constexpr const char* names[] = {"curand",
                                 "uniform",
                                 "uniform_double",
                                 "skipahead",
                                 "normal",
                                 "normal_double",
                                 "log_normal",
                                 "log_normal_double",
                                 "poisson",
                                 "normal2",
                                 "normal2_double",
                                 "log_normal2",
                                 "log_normal2_double",
                                 "skipahead_sequence",
                                 "undocumented",
                                 "own",
                                 "mixed"};
constexpr int mixed = 16;

struct script {
  u64 chance;
  u64 digest = 0;

  CALLER u64 any() {
    chance = chance * 6364136223846793005 + 1442695040888963407;
    return (chance ^ chance >> 31) * 0x9E3779B97F4A7C15;
  }
  CALLER int below(int limit) { return static_cast<int>((any() >> 32) % limit); }

  /// Of any size, and often just below a power of two.
  CALLER u64 awkward() {
    const int shift = below(64);
    return below(2) == 0 ? any() >> shift : (~u64{0} >> shift) ^ below(4);
  }

  template <class T>
  CALLER void add(const T& value) {
    unsigned words[sizeof value / 4];
    memcpy(words, &value, sizeof value);
    for (const unsigned word : words) digest = (digest ^ digest >> 29 ^ word) * 0x9E3779B97F4A7C15;
  }
};

CALLER void own_calls(script& /*run*/, curandState* /*s*/) {}

CALLER void own_calls(script& run, mrg* s) {
  skipahead_subsequence(run.awkward() >> 13, s);
  run.add(curand_MRG32k3a(s));
}

CALLER void own_calls(script& run, philox* s) {
  run.add(curand4(s));
  run.add(curand_uniform4(s));
  run.add(curand_uniform2_double(s));
  run.add(curand_uniform4_double(s));
  run.add(curand_normal4(s));
  run.add(curand_normal4_double(s));
  run.add(curand_log_normal4(s, 0.3F, 1.7F));
  run.add(curand_log_normal4_double(s, 0.3, 1.7));
  run.add(curand_poisson4(s, 9.5));
}

CALLER void undocumented_calls(script& run) {
  const auto word = [&] { return static_cast<unsigned>(run.awkward()); };
  const uint4 w{word(), word(), word(), word()};
  const u64 wide = run.awkward();
  run.add(curand_Philox4x32_10(w, uint2{word(), word()}));
  run.add(_curand_uniform(w.x));
  run.add(_curand_uniform(wide));
  run.add(_curand_uniform4(w));
  run.add(_curand_uniform_double(w.x));
  run.add(_curand_uniform_double(wide));
  run.add(_curand_uniform_double_hq(w.x, w.y));
  run.add(_curand_box_muller(w.x, w.y));
  run.add(_curand_box_muller_double(w.x, w.y, w.z, w.w));
#if defined(__CUDACC__)
  run.add(_curand_normal_icdf(w.x));
  run.add(_curand_normal_icdf(wide));
  run.add(_curand_normal_icdf_double(w.x));
  run.add(_curand_normal_icdf_double(wide));
#endif
}

template <class State>
constexpr bool is_sobol = sizeof(State) > sizeof(philox);

/// On a host, cuRAND's Sobol states have no normals.
template <class State>
constexpr int call_count = !is_sobol<State> ? mixed
                           : on_gpu         ? 8
                                            : 4;

template <class State>
CALLER void call(int which, script& run, State* s) {
  const double mean = run.below(100) / 32.0 - 1;
  const double stddev = run.below(100) / 37.0;
  const auto mean_f = static_cast<float>(mean);
  const auto stddev_f = static_cast<float>(stddev);
  if (which == 0) run.add(curand(s));
  if (which == 1) run.add(curand_uniform(s));
  if (which == 2) run.add(curand_uniform_double(s));
  if (which == 4) run.add(curand_normal(s));
  if (which == 5) run.add(curand_normal_double(s));
  if (which == 6) run.add(curand_log_normal(s, mean_f, stddev_f));
  if (which == 7) run.add(curand_log_normal_double(s, mean, stddev));
  if constexpr (is_sobol<State>) {
    if (which == 3) skipahead<State*>(static_cast<decltype(s->i)>(run.awkward()), s);
  } else {
    if (which == 3) skipahead(run.awkward(), s);
    if (which == 8) run.add(curand_poisson(s, run.below(6500) / 100.0 - 1));
    if (which == 9) run.add(curand_normal2(s));
    if (which == 10) run.add(curand_normal2_double(s));
    if (which == 11) run.add(curand_log_normal2(s, mean_f, stddev_f));
    if (which == 12) run.add(curand_log_normal2_double(s, mean, stddev));
    if (which == 13) skipahead_sequence(run.awkward(), s);
    if (which == 14) {
      undocumented_calls(run);
      run.add(curand_box_muller(s));
      run.add(curand_box_muller_double(s));
    }
    if (which == 15) own_calls(run, s);
  }
}

template <class State>
CALLER void start(script& run, State* s) {
  if constexpr (is_sobol<State>) {
    using word = decltype(s->i);
    word directions[8 * sizeof(word)];
    for (word& each : directions) each = static_cast<word>(run.any());
    const auto offset = static_cast<word>(run.awkward());
    if constexpr (std::is_same_v<State, curandStateSobol32> ||
                  std::is_same_v<State, curandStateSobol64>) {
      curand_init(directions, offset, s);
    } else {
      curand_init(directions, static_cast<word>(run.any()), offset, s);
    }
  } else {
    const u64 seed = run.below(16) == 0 ? 0 : run.awkward();
    // cuRAND's MRG32k3a is wrong from subsequence 2^51 on.
    const u64 subsequence = run.awkward() >> (std::is_same_v<State, mrg> ? 13 : 0);
    curand_init(seed, subsequence, run.awkward(), s);
  }
}

template <class State>
CALLER u64 digest_of(int which, int thread) {
  script run{static_cast<u64>(thread) * 977 + which};
  State s;
  memset(&s, 0, sizeof s);  // for its padding
  start(run, &s);
  for (int i = 0; i < (which == mixed ? 60 : 9); ++i) {
    call(which == mixed ? run.below(call_count<State>) : i % 4 == 3 ? 0 : which, run, &s);
  }
  run.add(s);
  return run.digest;
}

#if defined(__CUDACC__)
template <class State>
__global__ void digest_kernel(int which, u64* total) {
  atomicAdd(total,
            digest_of<State>(which, static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x)));
}
#endif

template <class State>
void print_digests(const char* state) {
  std::printf("%s size %zu %zu\n", state, sizeof(State), alignof(State));
  for (int which = 0; which <= mixed; which = which + 1 == call_count<State> ? mixed : which + 1) {
    u64 total = 0;
#if defined(__CUDACC__)
    u64* on_device = nullptr;
    cudaMalloc(&on_device, sizeof total);
    cudaMemset(on_device, 0, sizeof total);
    digest_kernel<State><<<threads / 64, 64>>>(which, on_device);
    cudaMemcpy(&total, on_device, sizeof total, cudaMemcpyDeviceToHost);
    if (cudaGetLastError() != cudaSuccess || cudaFree(on_device) != cudaSuccess) exit(1);
#else
    for (int thread = 0; thread < threads; ++thread) total += digest_of<State>(which, thread);
#endif
    std::printf("%s %s %016llx\n", state, names[which], total);
  }
}

}  // namespace

int main() {
  print_digests<curandState>("XORWOW");
  print_digests<philox>("Philox");
  print_digests<mrg>("MRG32k3a");
  print_digests<curandStateSobol32>("Sobol32");
  print_digests<curandStateScrambledSobol32>("ScrambledSobol32");
  print_digests<curandStateSobol64>("Sobol64");
  print_digests<curandStateScrambledSobol64>("ScrambledSobol64");
  std::printf("constants %a %a %a %a %a %a %a %a %a %a %a %a %d\n", CURAND_2POW32,
              CURAND_2POW32_DOUBLE, CURAND_2POW32_INV, CURAND_2POW32_INV_DOUBLE,
              CURAND_2POW53_INV_DOUBLE, CURAND_2PI, CURAND_2PI_DOUBLE, CURAND_PI_DOUBLE,
              CURAND_2POW32_INV_2PI, CURAND_2POW53_INV_2PI_DOUBLE, CURAND_SQRT2,
              CURAND_SQRT2_DOUBLE, CURAND_VERSION);
}
