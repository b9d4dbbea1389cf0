// gridrand's engines and cuRAND's in the loops of gpu_loops.cuh.
#include "gpu_loops.cuh"

namespace bench {
namespace {

template <class Engine>
struct ours : started_in_kernel {
  using generator = gr::generator<Engine>;
  static constexpr const char* key_suffix = std::is_same_v<Engine, gr::philox> ? "-philox" : "";

  __device__ static generator start(const void* /*stored*/, gr::u64 key, gr::u64 position) {
    return starter<generator>::start(key, thread_index(), position);
  }
  __device__ static unsigned word(generator& rng) { return rng(); }
  __device__ static float normal(generator& rng, float mean, float stddev) {
    return rng.draw(gr::normal<float>{mean, stddev});
  }
  __device__ static float unit(generator& rng) {
    return rng.draw(gr::uniform<float>{gr::interval::open_closed});
  }
  __device__ static float exp(float x) { return gr::math::exp(x); }
};

template <class State>
struct curand_source : started_in_kernel {
  static constexpr bool is_stored = std::is_same_v<State, curandStateXORWOW>;

  __device__ static State start(const curandStateXORWOW* stored, gr::u64 key, gr::u64 position) {
    if constexpr (is_stored) {
      State state = stored[thread_index()];
      // It is 0 already. A compiler that knows so makes normals in pairs, a quarter faster.
      state.boxmuller_flag = 0;
      return state;
    } else {
      return starter<State>::start(key, thread_index(), position);
    }
  }
  __device__ static unsigned word(State& state) { return curand(&state); }
  __device__ static float normal(State& state, float mean, float stddev) {
    const float z = curand_normal(&state);
    return stddev == 1 && mean == 0 ? z : mean + stddev * z;
  }
  __device__ static float unit(State& state) { return curand_uniform(&state); }
  __device__ static float exp(float x) { return expf(x); }
};

}  // namespace

void add_loops() {
  add_loops_of<ours<gr::philox_sfc32>>("gridrand");
  add_loops_of<ours<gr::philox>>("gridrand");
  add_loops_of<curand_source<curandStateXORWOW>>("cuRAND XORWOW");
  add_loops_of<curand_source<curandStatePhilox4_32_10>>("cuRAND Philox");
}

}  // namespace bench
