// The loops in which each library's generator is set against cuRAND's default. A job makes one
// value a turn, and the compiler does not know how many turns there are.
#pragma once

#include "gpu_threads.cuh"

namespace bench {

constexpr int loop_values = 2048;

enum class loop {
  rolled,
  unrolled,  // four turns at a time
  apart      // the same, with each lane at another position, as after a loop that diverged
};

/// `Source::start(stored, key, position)` gives a thread's generator. `Job{}(generator, total)`
/// takes `Job::values` values, and `total` starts at 1.
template <class Source, class Job, loop Loop>
__global__ void run_loop(const curandStateXORWOW* stored, gr::u64 key, int turns,
                         typename Job::total* out) {
  auto rng = Source::start(stored, key, Loop == loop::apart ? gr::detail::lane_in_warp() : 0);
  typename Job::total total = 1;
  constexpr int at_once = Loop == loop::rolled ? 1 : 4 / Job::values;
#pragma unroll at_once
  for (int i = 0; i < turns; ++i) Job{}(rng, total);
  out[thread_index()] = total;
}

template <class Source, class Job, loop Loop>
void add_loop(const std::string& job, const std::string& who) {
  const std::string shape = Loop == loop::rolled  ? "rolled"
                            : Loop == loop::apart ? "apart"
                                                  : "unrolled";
  add("loop-" + job + '-' + shape + Source::key_suffix + '/' + who, [](benchmark::State& state) {
    auto* stored = state_array<curandStateXORWOW>();
    if (Source::is_stored)
      set_up<<<blocks, block_size>>>(stored, seed, Loop == loop::apart ? 1 : 0);
    time_calls(state, double{threads} * loop_values, 3, [=] {
      run_loop<Source, Job, Loop><<<blocks, block_size>>>(stored, seed, loop_values / Job::values,
                                                          buffer<typename Job::total>());
    });
  });
}

/// What most sources share: the kernel starts their generators.
struct started_in_kernel {
  static constexpr bool is_stored = false;
  static constexpr const char* key_suffix = "";
};

template <class Total, int Values = 1>
struct job {
  using total = Total;
  static constexpr int values = Values;
};

// The jobs of a source that has word(), normal(), unit() and exp().

template <class Source>
struct sum_words : job<unsigned> {
  template <class Generator>
  __device__ void operator()(Generator& rng, unsigned& sum) const {
    sum += Source::word(rng);
  }
};

template <class Source>
struct sum_normals : job<float> {
  template <class Generator>
  __device__ void operator()(Generator& rng, float& sum) const {
    sum += Source::normal(rng, 0.0F, 1.0F);
  }
};

template <class Source>
struct count_darts : job<unsigned> {
  template <class Generator>
  __device__ void operator()(Generator& rng, unsigned& hits) const {
    const float x = Source::unit(rng);
    const float y = Source::unit(rng);
    hits += x * x + y * y <= 1 ? 1 : 0;
  }
};

template <class Source>
struct step_price : job<float> {
  template <class Generator>
  __device__ void operator()(Generator& rng, float& price) const {
    price *= Source::exp(Source::normal(rng, -5e-5F, 0.01F));
  }
};

template <class Source>
void add_loops_of(const std::string& who) {
  add_loop<Source, sum_words<Source>, loop::rolled>("words", who);
  add_loop<Source, sum_words<Source>, loop::unrolled>("words", who);
  add_loop<Source, sum_words<Source>, loop::apart>("words", who);
  add_loop<Source, sum_normals<Source>, loop::rolled>("normals", who);
  add_loop<Source, sum_normals<Source>, loop::unrolled>("normals", who);
  add_loop<Source, sum_normals<Source>, loop::apart>("normals", who);
  add_loop<Source, count_darts<Source>, loop::unrolled>("darts", who);
  add_loop<Source, step_price<Source>, loop::unrolled>("steps", who);
}

}  // namespace bench
