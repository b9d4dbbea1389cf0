// What it costs to start a generator in each thread, and to keep one between launches.
#include "gpu_threads.cuh"

namespace bench {
namespace {

constexpr int launches = 1000;

template <class State, class Draw>
__global__ void start_and_draw(gr::u64 key, float* out) {
  State state = starter<State>::start(key, thread_index(), 0);
  out[thread_index()] = Draw{}(state);
}

template <class State>
__global__ void step_with_state(State* states, double* out) {
  State state = states[thread_index()];
  out[thread_index()] = curand_exponential_f64{}(state);
  states[thread_index()] = state;
}

__global__ void step_without_state(gr::seed key, int step, double* out) {
  const gr::generator<> rng{key, gr::sequence{thread_index()}};
  out[thread_index()] = gr::at(rng, step, gr::exponential<double>{});
}

template <class State>
void add_set_up(const std::string& who) {
  add("set-up/" + who, 1, 10,
      [] { set_up<<<blocks, block_size>>>(state_array<State>(), seed, 0); });
  add("set-up-offsets/" + who, 1, 10,
      [] { set_up<<<blocks, block_size>>>(state_array<State>(), seed, 1); });
}

template <class State, class Draw>
void add_start_and_draw(const std::string& who) {
  add("start-and-draw/" + who, 1, 500,
      [] { start_and_draw<State, Draw><<<blocks, block_size>>>(seed, buffer<float>()); });
}

}  // namespace

void add_set_ups() {
  add_set_up<gr::generator<gr::xorwow>>("gridrand");
  add_set_up<curandStateXORWOW>("cuRAND XORWOW");
  add_start_and_draw<gr::generator<>, draw_ours<gr::normal<float>>>("gridrand");
  add_start_and_draw<curandStatePhilox4_32_10, curand_normal_f32>("cuRAND Philox");

  add("launches/gridrand", 1, 1, [] {
    for (int step = 0; step < launches; ++step) {
      step_without_state<<<blocks, block_size>>>(gr::seed{seed}, step, buffer<double>());
    }
  });
  add("launches/cuRAND XORWOW", [](benchmark::State& state) {
    auto* states = state_array<curandStateXORWOW>();
    set_up<<<blocks, block_size>>>(states, seed, 0);
    time_calls(state, 1, 1, [states] {
      for (int step = 0; step < launches; ++step) {
        step_with_state<<<blocks, block_size>>>(states, buffer<double>());
      }
    });
  });
}

}  // namespace bench
