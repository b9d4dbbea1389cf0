// One value a call inside a kernel. Both libraries run in the same loop, whose length the compiler
// does not know. A state is either made in the kernel or loaded from an array that was set up
// beforehand, as XORWOW's always is.
#include "gpu_threads.cuh"

namespace bench {
namespace {

constexpr int draws = 2048;

template <class State, class Draw, class T>
__device__ void sum_draws(State state, Draw draw, int count, T* out) {
  T sum = 0;
  for (int i = 0; i < count; ++i) sum += draw(state);
  out[thread_index()] = sum;
}

template <class State, class Draw, class T>
__global__ void draw_from_stored(const State* states, int count, T* out) {
  sum_draws(states[thread_index()], Draw{}, count, out);
}

template <class State, class Draw, class T>
__global__ void draw_from_fresh(gr::u64 key, int count, T* out) {
  sum_draws(starter<State>::start(key, thread_index(), 0), Draw{}, count, out);
}

template <class State, class Draw, class T>
__global__ void draw_unrolled(gr::u64 key, int count, T* out) {
  State state = starter<State>::start(key, thread_index(), 0);
  T sum = 0;
#pragma unroll 4
  for (int i = 0; i < count; ++i) sum += Draw{}(state);
  out[thread_index()] = sum;
}

template <class State, class Draw, class T>
void add_stored(const std::string& name) {
  add(name, [](benchmark::State& state) {
    set_up<<<blocks, block_size>>>(state_array<State>(), seed, 0);
    time_calls(state, double{threads} * draws, 3, [] {
      draw_from_stored<State, Draw>
          <<<blocks, block_size>>>(state_array<State>(), draws, buffer<T>());
    });
  });
}

template <class State, class Draw, class T>
void add_philox(const std::string& law_and_who) {
  add("draw-philox-" + law_and_who, double{threads} * draws, 3,
      [] { draw_from_fresh<State, Draw><<<blocks, block_size>>>(seed, draws, buffer<T>()); });
  add("draw-unrolled-" + law_and_who, double{threads} * draws, 3,
      [] { draw_unrolled<State, Draw><<<blocks, block_size>>>(seed, draws, buffer<T>()); });
  add_stored<State, Draw, T>("draw-stored-" + law_and_who);
}

template <class Distribution, class Peer>
void add_law(const std::string& law) {
  using value = typename Distribution::result_type;
  using ours = draw_ours<Distribution>;
  add_philox<gr::generator<>, ours, value>(law + "/gridrand");
  add_philox<curandStatePhilox4_32_10, Peer, value>(law + "/cuRAND Philox");
  add_stored<gr::generator<gr::xorwow>, ours, value>("draw-xorwow-" + law + "/gridrand");
  add_stored<curandStateXORWOW, Peer, value>("draw-xorwow-" + law + "/cuRAND XORWOW");
}

}  // namespace

void add_draws() {
  add_law<gr::bits<>, curand_word>("word");
  add_law<gr::normal<float>, curand_normal_f32>("normal-f32");
  add_law<gr::exponential<double>, curand_exponential_f64>("exponential-f64");
}

}  // namespace bench
