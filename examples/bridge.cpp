// The Asian option on Sobol points, with its path built step by step, and by a Brownian bridge.
#include <cstdio>
#include <numeric>
#include <vector>

#include <gridrand/monte_carlo.hpp>

#include "asian_option.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;
using real = gr::strict<float>;

struct bridged_call {
  gr::brownian_bridge<float> bridge;

  template <class Source>
  GRIDRAND_FN real operator()(Source& rng) const {
    float path[asian_call::steps];
    rng.draw(bridge, path);
    real sum = 0;
    for (int i = 0; i < asian_call::steps; ++i) {
      sum += exp(real{asian_call::drift} * (i + 1) + real{asian_call::spread} * path[i]);
    }
    return asian_call::payoff(sum / asian_call::steps);
  }
};

int main() {
  std::vector<double> times(asian_call::steps);
  std::iota(times.begin(), times.end(), 1);
  const gr::portable plan{gr::plan_bridge<float>(times)};
  const bridged_call bridged{gr::brownian_bridge<float>{plan}};

  const mc::quasi method{gr::seed{1}, asian_call::steps};
  for (const mc::result& found : {mc::estimate(gr::on_cpu{}, method, asian_call{}, 1 << 19),
                                  mc::estimate(gr::on_cpu{}, method, bridged, 1 << 19)}) {
    std::printf("%.5f +- %.5f in %d dimensions\n", found[0].mean, found[0].std_error,
                static_cast<int>(found.dimensions_drawn));
  }
}
