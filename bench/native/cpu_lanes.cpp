// Functions in lanes on one core, beside their plain twins and oneMKL. There is a program for each
// instruction set, since oneMKL chooses one for the whole process.
#include <algorithm>
#include <stdexcept>
#include <utility>

#if defined(HAVE_MKL)
#include <mkl.h>

#include "mkl_engines.hpp"
#endif

#include "../../examples/dose.hpp"
#include "../../examples/dose_in_lanes.hpp"
#include "simulations.hpp"
#include "timed.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace {

template <class Method, class Plain, class InLanes>
void add_twins(const std::string& key, Method method, Plain plain, InLanes in_lanes,
               const mc::settings& how) {
  const auto add = [&](const char* who, auto function) {
    add_timed(key + who, static_cast<gr::i64>(how.samples),
              [=] { return mc::estimate(gr::on_cpu{1}, method, function, how)[0].mean; });
  };
  add("/gridrand", mc::in_lanes{in_lanes});
  add("/a plain function", plain);
}

#if defined(HAVE_MKL)

bool is_as_on_intel = false;

/// Many paths at once, several steps at a call, in arrays that stay in the first cache. Its
/// exponential is the quickest that is good to a few ulp.
double mkl_paths(VSLStreamStatePtr stream, int method, int paths) {
  using call = asian_call;
  constexpr int count = 256;
  constexpr int steps = 16;
  alignas(64) float block[steps][count];
  double sum = 0;
  double squares = 0;
  for (int first = 0; first < paths; first += count) {
    alignas(64) float logarithms[count]{};
    alignas(64) float totals[count]{};
    for (int done = 0; done < call::steps; done += steps) {
      if (vsRngGaussian(method, stream, steps * count, block[0], call::drift, call::spread) != 0) {
        throw std::runtime_error{"oneMKL failed"};
      }
      for (int i = 0; i < count; ++i) {
        GRIDRAND_UNROLL
        for (auto& step : block) step[i] = logarithms[i] += step[i];
      }
      vmsExp(steps * count, block[0], block[0], VML_LA);
      for (int i = 0; i < count; ++i) {
        GRIDRAND_UNROLL
        for (const auto& step : block) totals[i] += step[i];
      }
    }
    for (const float total : totals) {
      const double paid = std::max(total * (call::spot / call::steps) - call::strike, 0.0F);
      sum += paid;
      squares += paid * paid;
    }
  }
  return sum + squares;
}

void add_mkl() {
  // It refuses on other CPUs than Intel's.
  mkl_enable_instructions(GRIDRAND_VECTOR_BYTES == 64 ? MKL_ENABLE_AVX512_E4 : MKL_ENABLE_AVX2);
  for (const auto& [name, engine] : mkl_engines) {
    VSLStreamStatePtr stream = nullptr;
    if (vslNewStream(&stream, engine, 1234) != VSL_STATUS_OK) continue;  // ARS5 needs AES
    for (const int method : {VSL_RNG_METHOD_GAUSSIAN_ICDF, VSL_RNG_METHOD_GAUSSIAN_BOXMULLER2}) {
      constexpr int paths = 1 << 16;
      add_timed(std::string{"option-sfc32/oneMKL "} + name +
                    (method == VSL_RNG_METHOD_GAUSSIAN_ICDF ? " ICDF" : " Box-Muller"),
                paths, [=] { return mkl_paths(stream, method, paths); });
    }
  }
}

#endif

}  // namespace

#if defined(HAVE_MKL)
// Left to itself, oneMKL gives other CPUs than Intel's its generic code. The linker sends its
// question here. The answers are those of oneMKL 2026, as a profile of its functions' names shows.
// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" int __real_mkl_serv_vml_cpu_detect();
extern "C" int __wrap_mkl_serv_vml_cpu_detect() {
  constexpr int avx2 = 7;
  constexpr int avx512 = 9;
  if (!is_as_on_intel) return __real_mkl_serv_vml_cpu_detect();
  return GRIDRAND_VECTOR_BYTES == 64 ? avx512 : avx2;
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)
#endif

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  constexpr gr::seed seed{1234};
  const mc::plain<gr::philox_sfc32> sfc32{seed};
  const bench::first_output<asian_call> option{};
  const bench::first_output<asian_call_in_lanes> option_in_lanes{};
  add_twins("option-sfc32", sfc32, option, option_in_lanes, 1 << 20);
  add_twins("option-philox", mc::plain{seed}, option, option_in_lanes, 1 << 18);
  add_twins("option-antithetic", mc::antithetic{seed}, option, option_in_lanes, 1 << 18);
  add_twins("option-sobol", mc::quasi{seed, asian_call::steps}, option, option_in_lanes, 1 << 18);
  add_twins("slab-sfc32", sfc32, particle{}, particle_in_lanes{}, 1 << 22);
  add_twins("slab-philox", mc::plain{seed}, particle{}, particle_in_lanes{}, 1 << 22);
  add_twins("thick-slab-sfc32", sfc32, bench::thick_slab(), bench::thick_slab<particle_in_lanes>(),
            1 << 20);
  mc::settings with_tally{1 << 20};
  with_tally.tally_bins = 49;
  add_twins("dose-sfc32", sfc32, dose_by_depth{49, 4}, dose_in_lanes{49, 4}, with_tally);
#if defined(HAVE_MKL)
  is_as_on_intel = argc > 1 && std::string{argv[1]} == "--as-on-intel";
  add_mkl();
#endif
  benchmark::RunSpecifiedBenchmarks();
}
