// cuRAND's interface. This file is built twice: against NVIDIA's library, and against ours.
#include <curand.h>
#include <curand_mtgp32_host.h>

#include <map>
#include <stdexcept>
#include <vector>

#include "gpu_threads.cuh"

namespace bench {
namespace {

#if defined(GRIDRAND_CURAND)
const std::string who = "/gridrand";
#else
const std::string who = "/cuRAND";
#endif

template <class State>
__global__ void set_up_by_seed(State* states) {
  curand_init(thread_index(), thread_index(), 0, &states[thread_index()]);
}

template <class State>
void add_inits(const std::string& engine) {
  auto* states = state_array<State>();
  add("init " + engine + " curand_init(seed, i, 0)" + who, 1, 5,
      [=] { set_up<<<blocks, block_size>>>(states, seed, 0); });
  add("init " + engine + " curand_init(i, i, 0)" + who, 1, 5,
      [=] { set_up_by_seed<<<blocks, block_size>>>(states); });
  add("init " + engine + " curand_init(seed, i, i)" + who, 1, 5,
      [=] { set_up<<<blocks, block_size>>>(states, seed, 1); });
}

enum class law { word, uniform, uniform_double, normal, normal_double, log_normal, poisson };

template <law Which, class State>
__device__ auto draw(State* s) {
  if constexpr (Which == law::word) return curand(s);
  if constexpr (Which == law::uniform) return curand_uniform(s);
  if constexpr (Which == law::uniform_double) return curand_uniform_double(s);
  if constexpr (Which == law::normal) return curand_normal(s);
  if constexpr (Which == law::normal_double) return curand_normal_double(s);
  if constexpr (Which == law::log_normal) return curand_log_normal(s, 0.3F, 0.7F);
  if constexpr (Which == law::poisson) return curand_poisson(s, 10);
}

/// The state is copied to registers, or used where it lies.
template <law Which, bool Copied, class State>
__global__ void sum_draws(State* states, int count, double* out) {
  State copy = states[thread_index()];
  State* state = Copied ? &copy : &states[thread_index()];
  decltype(draw<Which>(state)) sum = 0;
  for (int i = 0; i < count; ++i) sum += draw<Which>(state);
  if (Copied) states[thread_index()] = copy;
  out[thread_index()] = sum;
}

template <law Which, class State, bool Copied = true>
void add_draw(const std::string& name, int count) {
  add("draw " + name + who, [=](benchmark::State& state) {
    set_up<<<blocks, block_size>>>(state_array<State>(), seed, 0);
    time_calls(state, double{threads} * count, 3, [=] {
      sum_draws<Which, Copied>
          <<<blocks, block_size>>>(state_array<State>(), count, buffer<double>());
    });
  });
}

template <class State>
void add_state_draws(const std::string& engine) {
  add_draw<law::word, State>(engine + " curand", 2048);
  add_draw<law::uniform, State>(engine + " uniform", 2048);
  add_draw<law::uniform, State, false>(engine + " uniform, state in global memory", 256);
  add_draw<law::uniform_double, State>(engine + " uniform_double", 1024);
  add_draw<law::normal, State>(engine + " normal", 1024);
  add_draw<law::normal_double, State>(engine + " normal_double", 256);
  add_draw<law::log_normal, State>(engine + " log_normal", 1024);
  add_draw<law::poisson, State>(engine + " poisson 10", 64);
}

/// As in a sweep of the Ising model: a start at an offset, then single uniforms in unrolled code.
__global__ void flip_spins(int sweep, const float* __restrict__ odds, gr::u64* spins) {
  constexpr int draws = 64;
  __shared__ float bounds[4];
  if (threadIdx.x < 4) bounds[threadIdx.x] = odds[threadIdx.x];
  __syncthreads();
  curandStatePhilox4_32_10 state;
  curand_init(seed, thread_index(), 1LL * draws * sweep, &state);
  const gr::u64 before = spins[thread_index()];
  gr::u64 after = before;
#pragma unroll
  for (int i = 0; i < draws; ++i) {
    if (curand_uniform(&state) <= bounds[before >> i & 3]) after ^= gr::u64{1} << i;
  }
  spins[thread_index()] = after;
}

__global__ void drop_out(gr::u64 offset, unsigned count, float4* values) {
  curandStatePhilox4_32_10 state;
  curand_init(seed, thread_index(), offset, &state);
  for (unsigned i = thread_index(); i < count; i += threads) {
    const float4 u = curand_uniform4(&state);
    const float4 x = values[i];
    const auto kept = [](float chance, float value) { return chance < 0.8F ? value * 1.25F : 0; };
    values[i] = {kept(u.x, x.x), kept(u.y, x.y), kept(u.z, x.z), kept(u.w, x.w)};
  }
}

__global__ void sum_twister_draws(curandStateMtgp32* states, int count, double* out) {
  float sum = 0;
  for (int i = 0; i < count; ++i) sum += curand_uniform(&states[blockIdx.x]);
  out[thread_index()] = sum;
}

void add_whole_kernels() {
  add("draw Philox Ising sweep" + who, 64.0 * threads, 20,
      [] { flip_spins<<<blocks, block_size>>>(3, state_array<float>(), buffer<gr::u64>()); });
  constexpr unsigned fours = 4 * threads;
  add("draw Philox dropout" + who, 4.0 * fours, 20,
      [] { drop_out<<<blocks, block_size>>>(12, fours, buffer<float4>()); });
  add("draw MTGP32 uniform" + who, [](benchmark::State& state) {
    constexpr int sets = CURAND_NUM_MTGP32_PARAMS;
    constexpr int count = 2048;
    auto* states = state_array<curandStateMtgp32>();
    auto* constants = reinterpret_cast<mtgp32_kernel_params*>(states + sets);
    curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, constants);
    curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, constants, sets, seed);
    time_calls(state, 1.0 * sets * block_size * count, 3,
               [=] { sum_twister_draws<<<sets, block_size>>>(states, count, buffer<double>()); });
  });
}

struct generator_kind {
  curandRngType_t type;
  curandOrdering_t ordering;
};

const std::map<std::string, generator_kind> generators{
    {"XORWOW", {CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_DEFAULT}},
    {"XORWOW dynamic", {CURAND_RNG_PSEUDO_XORWOW, CURAND_ORDERING_PSEUDO_DYNAMIC}},
    {"Philox", {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DEFAULT}},
    {"Philox dynamic", {CURAND_RNG_PSEUDO_PHILOX4_32_10, CURAND_ORDERING_PSEUDO_DYNAMIC}},
    {"MRG32k3a", {CURAND_RNG_PSEUDO_MRG32K3A, CURAND_ORDERING_PSEUDO_DEFAULT}},
    {"MTGP32", {CURAND_RNG_PSEUDO_MTGP32, CURAND_ORDERING_PSEUDO_DEFAULT}},
    {"MT19937", {CURAND_RNG_PSEUDO_MT19937, CURAND_ORDERING_PSEUDO_DEFAULT}},
    {"Sobol32", {CURAND_RNG_QUASI_SOBOL32, CURAND_ORDERING_QUASI_DEFAULT}},
    {"Sobol64", {CURAND_RNG_QUASI_SOBOL64, CURAND_ORDERING_QUASI_DEFAULT}}};

using generate = curandStatus_t (*)(curandGenerator_t, void* out, std::size_t n);

const std::map<std::string, generate> outputs{
    {"bits",
     [](auto g, void* out, auto n) { return curandGenerate(g, static_cast<unsigned*>(out), n); }},
    {"uniform", [](auto g, void* out,
                   auto n) { return curandGenerateUniform(g, static_cast<float*>(out), n); }},
    {"uniform double",
     [](auto g, void* out, auto n) {
       return curandGenerateUniformDouble(g, static_cast<double*>(out), n);
     }},
    {"normal", [](auto g, void* out,
                  auto n) { return curandGenerateNormal(g, static_cast<float*>(out), n, 0, 1); }},
    {"normal double",
     [](auto g, void* out, auto n) {
       return curandGenerateNormalDouble(g, static_cast<double*>(out), n, 0, 1);
     }},
    {"poisson 10", [](auto g, void* out, auto n) {
       return curandGeneratePoisson(g, static_cast<unsigned*>(out), n, 10);
     }}};

void require(curandStatus_t status) {
  if (status != CURAND_STATUS_SUCCESS) throw std::runtime_error{"status " + std::to_string(status)};
}

void add_generator(const std::string& name, generator_kind kind, bool on_gpu) {
  curandGenerator_t g = nullptr;
  require((on_gpu ? curandCreateGenerator : curandCreateGeneratorHost)(&g, kind.type));
  if (curandSetGeneratorOrdering(g, kind.ordering) != CURAND_STATUS_SUCCESS) return;
  if (on_gpu && kind.ordering == CURAND_ORDERING_PSEUDO_DEFAULT) {
    add("init " + name + " a generator's new seed" + who, 1, 1,
        [=] { require(curandGenerateSeeds(g)); });
  }
  for (const auto& [output, fill] : outputs) {
    if (output == "bits" && kind.type == CURAND_RNG_QUASI_SOBOL64) continue;
    const auto on_device = [&, fill = fill, output = output](const char* size, std::size_t n,
                                                             int calls) {
      add("gpu " + name + ' ' + output + size + who, static_cast<double>(n), calls,
          [=] { require(fill(g, raw_buffer(), n)); });
    };
    if (on_gpu) {
      on_device("", 1 << 29, 3);
      if (output == "uniform" || output == "normal") on_device(", 2^22 values", 1 << 22, 50);
      if (output == "uniform") on_device(", 4,096 values", 4096, 1000);
      continue;
    }
    const auto on_host = [g, fill = fill](benchmark::State& state) {
      std::vector<double> values(1 << 18);
      require(fill(g, values.data(), values.size()));
      for ([[maybe_unused]] auto iteration : state) require(fill(g, values.data(), values.size()));
      state.SetItemsProcessed(state.iterations() * static_cast<gr::i64>(values.size()));
    };
    benchmark::RegisterBenchmark(("host " + name + ' ' + output + who).c_str(), on_host)
        ->MinTime(kind.type == CURAND_RNG_PSEUDO_MT19937 ? 0.5 : 0.01);  // it works in long rounds
  }
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const gr::cuda_status cuda = gr::query_cuda();
  benchmark::AddCustomContext("hardware", cuda.devices.empty() ? "no GPU" : cuda.devices[0].name);
  if (!cuda.devices.empty()) {
    bench::add_inits<curandStateXORWOW>("XORWOW");
    bench::add_inits<curandStateMRG32k3a>("MRG32k3a");
    bench::add_state_draws<curandStateXORWOW>("XORWOW");
    bench::add_state_draws<curandStatePhilox4_32_10>("Philox");
    bench::add_state_draws<curandStateMRG32k3a>("MRG32k3a");
    bench::add_whole_kernels();
    for (const auto& [name, kind] : bench::generators) bench::add_generator(name, kind, true);
  }
  for (const auto& [name, kind] : bench::generators) bench::add_generator(name, kind, false);
  benchmark::RunSpecifiedBenchmarks();
}
