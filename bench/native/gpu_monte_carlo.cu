// The driver beside hand-written cuRAND kernels. Ours is timed for the whole call. A peer's XORWOW
// states are set up beforehand, and its Philox comes one value a call and four a call.
#include <gridrand/monte_carlo.hpp>

#include "gpu_threads.cuh"
#include "simulations.hpp"

namespace bench {
namespace {

namespace mc = gr::monte_carlo;

constexpr gr::u64 darts = gr::u64{1} << 37;
constexpr gr::u64 paths = gr::u64{1} << 31;
constexpr gr::u64 particles = gr::u64{1} << 32;

template <class Result>
struct dart {
  template <class Source>
  GRIDRAND_FN Result operator()(Source& rng) const {
    const gr::uniform<float> unit{gr::interval::open_closed};
    const float x = rng.draw(unit);
    const float y = rng.draw(unit);
    return gr::math::fma(x, x, gr::math::mul(y, y)) <= 1;
  }
};

template <class Method, class Function>
void add_ours(const std::string& key, Method method, Function function, gr::u64 samples) {
  add(key + "/gridrand", static_cast<double>(samples), 1,
      [=] { mc::estimate(gr::on_cuda{}, method, function, samples); });
}

struct hit_count {
  unsigned hits = 0;

  __device__ void add(bool hit) { hits += hit ? 1 : 0; }
  __device__ void finish(double* totals) const {
    const unsigned of_warp = __reduce_add_sync(~0U, hits);
    if (threadIdx.x % 32 == 0) atomicAdd(totals, of_warp);
  }
};

struct two_moments {
  double sum = 0;
  double squares = 0;

  __device__ void add(double x) {
    sum += x;
    squares += x * x;
  }
  __device__ void finish(double* totals) {
    for (int gap = 16; gap > 0; gap /= 2) {
      sum += __shfl_down_sync(~0U, sum, gap);
      squares += __shfl_down_sync(~0U, squares, gap);
    }
    if (threadIdx.x % 32 != 0) return;
    atomicAdd(totals, sum);
    atomicAdd(totals + 1, squares);
  }
};

/// Each peer takes `samples` samples at a call.
struct single_darts {
  static constexpr int samples = 4;

  template <class State, class Sums>
  __device__ void operator()(State& state, Sums& sums) const {
#pragma unroll
    for (int i = 0; i < samples; ++i) {
      const float x = curand_uniform(&state);
      const float y = curand_uniform(&state);
      sums.add(x * x + y * y <= 1);
    }
  }
};

struct paired_darts {
  static constexpr int samples = 2;

  template <class Sums>
  __device__ void operator()(curandStatePhilox4_32_10& state, Sums& sums) const {
    const float4 u = curand_uniform4(&state);
    sums.add(u.x * u.x + u.y * u.y <= 1);
    sums.add(u.z * u.z + u.w * u.w <= 1);
  }
};

template <int AtOnce>
struct peer_path {
  static constexpr int samples = 1;

  template <class State, class Sums>
  __device__ void operator()(State& state, Sums& sums) const {
    using call = asian_call;
    float logarithm = 0;
    float total = 0;
    const auto step = [&](float z) { total += expf(logarithm += call::drift + call::spread * z); };
    for (int i = 0; i < call::steps; i += 4) {
      if constexpr (AtOnce == 4) {
        const float4 z = curand_normal4(&state);
        step(z.x), step(z.y), step(z.z), step(z.w);
      } else {
#pragma unroll
        for (int j = 0; j < 4; ++j) step(curand_normal(&state));
      }
    }
    sums.add(expf(-call::rate) * fmaxf(0, call::spot * total / call::steps - call::strike));
  }
};

struct four_counts {
  hit_count each[4];

  __device__ void add(const gr::array<bool, 4>& outcome) {
#pragma unroll
    for (int i = 0; i < 4; ++i) each[i].add(outcome[i]);
  }
  __device__ void finish(double* totals) const {
#pragma unroll
    for (int i = 0; i < 4; ++i) each[i].finish(totals + i);
  }
};

/// The slab's particle as a cuRAND user would write it. `step` returns whether it goes on.
template <bool IsThick>
struct peer_particle {
  double depth = 0;
  double cosine = 1;
  bool is_first = true;

  __device__ static constexpr particle model() { return IsThick ? thick_slab() : particle{}; }

  __device__ bool step(curandStateXORWOW& state) {
    depth -= cosine * log(curand_uniform_double(&state));
    if (depth > model().thickness || depth < 0) return false;
    if (curand_uniform_double(&state) > model().albedo) return false;
    cosine = 2 * curand_uniform_double(&state) - 1;
    is_first = false;
    return true;
  }

  __device__ gr::array<bool, 4> outputs() const {
    const bool is_through = depth > model().thickness;
    return {{is_through, depth < 0, !is_through && depth >= 0, is_through && is_first}};
  }
};

struct peer_walk {
  double place = 0;

  __device__ bool step(curandStateXORWOW& state) {
    place += curand_normal_double(&state);
    return place > walk::low && place < walk::high;
  }

  __device__ double outputs() const { return place; }
};

/// The usual loop, in which a warp waits for its longest sample.
template <class Life>
struct waits {
  static constexpr int samples = 1;

  template <class Sums>
  __device__ void operator()(curandStateXORWOW& state, Sums& sums) const {
    Life life;
    while (life.step(state)) {
    }
    sums.add(life.outputs());
  }
};

/// A thread that ends a sample starts its next at once. One call takes all of its samples.
template <class Life, gr::u64 AllSamples>
struct refills {
  static constexpr int samples = AllSamples / threads;

  template <class Sums>
  __device__ void operator()(curandStateXORWOW& state, Sums& sums) const {
    Life life;
    for (int left = samples; __any_sync(~0U, left > 0);) {
      if (left == 0 || life.step(state)) continue;
      sums.add(life.outputs());
      life = {};
      --left;
    }
  }
};

template <class State, class Sample, class Sums>
__global__ void peer_kernel(const State* stored, gr::u64 key, int calls, double* totals) {
  constexpr bool is_stored = std::is_same_v<State, curandStateXORWOW>;
  State state = is_stored ? stored[thread_index()] : starter<State>::start(key, thread_index(), 0);
  state.boxmuller_flag = 0;  // as it is already: a compiler that knows so makes normals in pairs
  Sums sums;
  for (int i = 0; i < calls; ++i) Sample{}(state, sums);
  sums.finish(totals);
}

template <class State, class Sample, class Sums>
void add_peer(const std::string& name, gr::u64 samples) {
  add(name, [=](benchmark::State& state) {
    set_up<<<blocks, block_size>>>(state_array<State>(), seed, 0);
    time_calls(state, static_cast<double>(samples), 1, [=] {
      peer_kernel<State, Sample, Sums><<<blocks, block_size>>>(
          state_array<State>(), seed, static_cast<int>(samples / threads / Sample::samples),
          buffer<double>());
    });
  });
}

template <class Result, class Sums>
void add_pi(const std::string& key) {
  using philox = curandStatePhilox4_32_10;
  add_ours(key + "-xorwow", mc::plain<gr::xorwow>{gr::seed{seed}}, dart<Result>{}, darts);
  add_ours(key + "-sfc32", mc::plain<gr::philox_sfc32>{gr::seed{seed}}, dart<Result>{}, darts);
  add_ours(key + "-philox", mc::plain{gr::seed{seed}}, dart<Result>{}, darts);
  add_peer<curandStateXORWOW, single_darts, Sums>(key + "-xorwow/cuRAND XORWOW", darts);
  add_peer<philox, single_darts, Sums>(key + "-philox/cuRAND Philox", darts);
  add_peer<philox, paired_darts, Sums>(key + "-philox/cuRAND Philox, four a call", darts);
}

/// A simulation whose samples are of uneven length.
template <class Life, class Sums, gr::u64 Samples, class Plain, class InLanes>
void add_uneven(const std::string& key, Plain plain, InLanes in_lanes) {
  const mc::plain<gr::philox_sfc32> sfc32{gr::seed{seed}};
  const mc::plain philox{gr::seed{seed}};
  add_ours(key + "-sfc32", sfc32, plain, Samples);
  add_ours(key + "-philox", philox, plain, Samples);
  add_ours(key + "-lanes-sfc32", sfc32, mc::in_lanes{in_lanes}, Samples);
  add_ours(key + "-lanes-philox", philox, mc::in_lanes{in_lanes}, Samples);
  add_peer<curandStateXORWOW, waits<Life>, Sums>(key + "-xorwow/cuRAND XORWOW", Samples);
  add_peer<curandStateXORWOW, refills<Life, Samples>, Sums>(
      key + "-refilled/cuRAND XORWOW, refilled by hand", Samples);
}

}  // namespace

void add_monte_carlo() {
  using philox = curandStatePhilox4_32_10;
  const gr::seed key{seed};
  add_pi<bool, hit_count>("pi-hits");
  add_pi<double, two_moments>("pi-moments");
  add_ours("asian-xorwow", mc::plain<gr::xorwow>{key}, first_output<asian_call>{}, paths);
  add_ours("asian-sfc32", mc::plain<gr::philox_sfc32>{key}, first_output<asian_call>{}, paths);
  add_ours("asian-philox", mc::plain{key}, first_output<asian_call>{}, paths);
  add_ours("asian-antithetic", mc::antithetic{key}, first_output<asian_call>{}, paths / 2);
  add_ours("asian-sobol", mc::quasi{key, asian_call::steps}, first_output<asian_call>{}, paths / 2);
  add_peer<curandStateXORWOW, peer_path<1>, two_moments>("asian-xorwow/cuRAND XORWOW", paths);
  add_peer<philox, peer_path<1>, two_moments>("asian-philox/cuRAND Philox", paths);
  add_peer<philox, peer_path<4>, two_moments>("asian-philox/cuRAND Philox, four a call", paths);
  add_ours("asian-lanes-sfc32", mc::plain<gr::philox_sfc32>{key},
           mc::in_lanes{first_output<asian_call_in_lanes>{}}, paths);
  add_uneven<peer_particle<false>, four_counts, particles>("slab", particle{}, particle_in_lanes{});
  add_uneven<peer_particle<true>, four_counts, particles / 4>("thick-slab", thick_slab(),
                                                              thick_slab<particle_in_lanes>());
  add_uneven<peer_walk, two_moments, particles / 4>("walk", walk{}, walk_in_lanes{});
  add("small-run/gridrand", 1, 20,
      [=] { mc::estimate(gr::on_cuda{}, mc::plain{key}, dart<bool>{}, 1 << 20); });
}

}  // namespace bench
