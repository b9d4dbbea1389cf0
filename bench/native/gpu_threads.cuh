// The grid of the in-kernel measurements, and each library's way to start a thread's generator.
#pragma once

#include <curand_kernel.h>

#include "gpu_timing.cuh"

namespace bench {

constexpr unsigned threads = 1 << 20;
constexpr unsigned block_size = 256;
constexpr unsigned blocks = threads / block_size;
constexpr gr::u64 seed = 1234;

__device__ inline unsigned thread_index() {
  return blockIdx.x * blockDim.x + threadIdx.x;
}

template <class State>
struct starter {
  __device__ static State start(gr::u64 key, gr::u64 sequence, gr::u64 offset) {
    State state;
    curand_init(key, sequence, offset, &state);
    return state;
  }
};

template <class Engine>
struct starter<gr::generator<Engine>> {
  __device__ static gr::generator<Engine> start(gr::u64 key, gr::u64 sequence, gr::u64 offset) {
    return gr::generator<Engine>{gr::seed{key}, gr::sequence{sequence}, gr::position{offset}};
  }
};

/// Thread i gets sequence i, at word i * offset_step.
template <class State>
__global__ void set_up(State* states, gr::u64 key, gr::u64 offset_step) {
  const unsigned i = thread_index();
  states[i] = starter<State>::start(key, i, i * offset_step);
}

/// States go in the second half of the buffer, and results in the first.
template <class State>
State* state_array() {
  return reinterpret_cast<State*>(buffer<char>() + buffer_bytes / 2);
}

template <class Distribution>
struct draw_ours {
  template <class Generator>
  __device__ auto operator()(Generator& rng) const {
    return rng.draw(Distribution{});
  }
};

struct curand_word {
  template <class State>
  __device__ unsigned operator()(State& state) const {
    return curand(&state);
  }
};

struct curand_normal_f32 {
  template <class State>
  __device__ float operator()(State& state) const {
    return curand_normal(&state);
  }
};

struct curand_exponential_f64 {
  template <class State>
  __device__ double operator()(State& state) const {
    return -log(curand_uniform_double(&state));
  }
};

}  // namespace bench
