// The C++ driver on the jobs of ../compiled_on_cuda.py. For each line `JOB ENGINE DEVICE SAMPLES`
// that it reads, it prints the mean and the seconds, so the two sides can take turns.
#include <chrono>
#include <cstdio>
#include <gridrand/monte_carlo.hpp>
#include <iostream>

#include "../../examples/asian_option.hpp"
#include "../../examples/slab.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace {

struct asian {
  template <class Source>
  GRIDRAND_FN float operator()(Source& rng) const {
    return asian_call{}(rng)[0];
  }
};

struct dart {
  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    const gr::strict<float> x = rng.draw(gr::uniform<float>{});
    const gr::strict<float> y = rng.draw(gr::uniform<float>{});
    return x * x + y * y < 1 ? 4 : 0;
  }
};

template <class Engine, class Place>
mc::result run(const std::string& job, gr::u64 samples) {
  const mc::plain<Engine> method{gr::seed{1}};
  if (job == "asian") return mc::estimate(Place{}, method, asian{}, samples);
  if (job == "slab") return mc::estimate(Place{}, method, particle{}, samples);
  return mc::estimate(Place{}, method, dart{}, samples);
}

template <class Engine>
mc::result run([[maybe_unused]] const std::string& device, const std::string& job,
               gr::u64 samples) {
#if defined(__CUDACC__)
  if (device == "cuda") return run<Engine, gr::on_cuda>(job, samples);
#endif
  return run<Engine, gr::on_cpu>(job, samples);
}

}  // namespace

int main() {
  using clock = std::chrono::steady_clock;
  std::string job;
  std::string engine;
  std::string device;
  for (gr::u64 samples = 0; std::cin >> job >> engine >> device >> samples;) {
    const clock::time_point start = clock::now();
    const mc::result found = engine == gr::philox::name
                                 ? run<gr::philox>(device, job, samples)
                                 : run<gr::philox_sfc32>(device, job, samples);
    std::printf("%a %g\n", found[0].mean,
                std::chrono::duration<double>{clock::now() - start}.count());
    std::fflush(stdout);
  }
}
