// Fills of the laws beyond uniform, normal and exponential. An item is a value.
#include <cmath>
#include <vector>

#include "gpu_timing.cuh"

namespace bench {
namespace {

constexpr int calls = 3;
constexpr gr::on_cuda gpu{};

template <class Engine = gr::philox, class Distribution>
void time_fill(benchmark::State& state, const Distribution& law) {
  gr::generator<Engine> rng{gr::seed{1234}};
  time_calls(state, law_values, calls, [&] {
    gr::fill(gpu, rng, law, buffer<typename Distribution::result_type>(), law_values);
  });
}

template <class Engine = gr::philox, class Distribution>
void add_law(const std::string& name, const Distribution& law) {
  add(name + "/gridrand", [=](benchmark::State& state) { time_fill<Engine>(state, law); });
}

void add_table(const std::string& name, const gr::weight_table& table) {
  add(name + "/gridrand", [=](benchmark::State& state) {
    const gr::portable copy{table};
    time_fill(state, gr::categorical<gr::u32>{copy});
  });
}

gr::weight_table random_table(std::size_t count) {
  gr::generator<> rng{gr::seed{1}};
  std::vector<double> weights(count);
  gr::fill(gr::on_cpu{}, rng, gr::uniform<>{}, weights.data(), count);
  return gr::weight_table{weights};
}

/// Parameters with evenly spread logarithms.
struct spread {
  float least;
  float most;
};

template <class T>
__global__ void write_parameters(spread range, gr::sequence which, T* out) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  const float u = gr::at(gr::generator<>{gr::seed{1}, which}, i, gr::uniform<float>{});
  out[i] = static_cast<T>(range.least * powf(range.most / range.least, u));
}

/// Parameter array `index`, which lies after the output in the shared buffer.
template <class T>
const T* parameters(int index, spread range) {
  T* array = buffer<T>() + (index + 1) * law_values;
  write_parameters<<<law_values / 256, 256>>>(range, gr::sequence{index}, array);
  return array;
}

template <class Distribution, class... Arrays>
void time_each(benchmark::State& state, Arrays... arrays) {
  gr::generator<> rng{gr::seed{1234}};
  time_calls(state, law_values, calls, [&] {
    gr::fill_each<Distribution>(gpu, rng, buffer<typename Distribution::result_type>(), law_values,
                                arrays...);
  });
}

template <class Distribution>
void add_each(const std::string& name, spread range) {
  add("each-" + name + "/gridrand", [=](benchmark::State& state) {
    time_each<Distribution>(state, parameters<float>(0, range));
  });
}

void add_binomials(const std::string& name, spread trials, spread p) {
  add("each-" + name + "/gridrand", [=](benchmark::State& state) {
    time_each<gr::binomial<gr::u32>>(state, parameters<gr::u32>(0, trials),
                                     parameters<float>(1, p));
  });
}

void add_permutation(const std::string& name, std::size_t size) {
  add(name + "/gridrand", static_cast<double>(size), calls, [=] {
    gr::generator<> rng{gr::seed{1234}};
    gr::fill_permutation(gpu, gr::permutation{rng, size}, buffer<gr::i64>(), size);
  });
}

}  // namespace

void add_laws() {
  add_law<gr::philox_sfc32>("sfc32-integers", gr::integers<gr::i32>{0, 999});
  add_law<gr::philox_sfc32>("sfc32-poisson-10", gr::poisson<gr::u32>{10});
  add_law<gr::philox_sfc32>("sfc32-gamma-f64", gr::gamma<double>{2.5});
  add_law("normal-bf16", gr::normal<gr::bf16>{});
  add_law("integers", gr::integers<gr::i32>{0, 999});
  add_law("gamma-f32", gr::gamma<float>{2.5});
  add_law("gamma-f64", gr::gamma<double>{2.5});
  add_law("poisson-10", gr::poisson<gr::u32>{10});
  add_table("poisson-table-10", gr::poisson_table(10));
  add_table("categorical-1e3", random_table(1000));
  add_table("categorical-1e7", random_table(10000000));
  add_each<gr::poisson<gr::u32>>("poisson-10", {10, 10});
  add_each<gr::poisson<gr::u32>>("poisson-1000", {1000, 1000});
  add_each<gr::poisson<gr::u32>>("poisson-mixed", {0.1F, 1e4F});
  add_binomials("binomial", {1000, 1000}, {0.3F, 0.3F});
  add_binomials("binomial-mixed", {1, 1e4F}, {0.01F, 1});
  add_each<gr::gamma<float>>("gamma-mixed", {0.1F, 10});
  add_permutation("permutation", law_values);
  add_permutation("permutation-odd", law_values + 1);
}

}  // namespace bench
