// Three simulations, each as a plain function and in lanes: the same bits in less time.
#include <chrono>
#include <cstdio>

#include "asian_option_in_lanes.hpp"
#include "dose.hpp"
#include "dose_in_lanes.hpp"
#include "slab.hpp"
#include "slab_in_lanes.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

template <class Function>
void run(const char* name, const Function& function, const mc::settings& how) {
  const auto start = std::chrono::steady_clock::now();
  const mc::plain<gr::philox_sfc32> method{gr::seed{1}};
  const mc::result found = mc::estimate(gr::on_cpu{}, method, function, how);
  const std::chrono::duration<double, std::milli> taken = std::chrono::steady_clock::now() - start;
  std::printf("%-16s %.17g +- %.17g  %.0f ms\n", name, found[0].mean, found[0].std_error,
              taken.count());
}

int main() {
  run("option", asian_call{}, 500'000);
  run("option in lanes", mc::in_lanes{asian_call_in_lanes{}}, 500'000);

  mc::settings how{4'000'000};
  run("slab", particle{}, how);
  run("slab in lanes", mc::in_lanes{particle_in_lanes{}}, how);

  how.tally_bins = 49;
  run("dose", dose_by_depth{49, 4}, how);
  run("dose in lanes", mc::in_lanes{dose_in_lanes{49, 4}}, how);
}
