// A narrow Gaussian in the 6-D unit cube, whose integral is 1. Plain sampling misses it, and says
// so. The adaptive method finds it.
#include <cstdio>

#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;
using real = gr::strict<double>;

struct peak {
  real width = 0.02;

  template <class Source>
  GRIDRAND_FN real operator()(Source& rng) const {
    real square = 0;
    for (int axis = 0; axis < 6; ++axis) {
      const real gap = (real{rng.draw(gr::uniform<double>{})} - 0.5) / width;
      square += gap * gap;
    }
    const real area = 3.141592653589793 * width * width;
    return exp(-square) / (area * area * area);
  }
};

void show(const char* name, const mc::statistics& found) {
  std::printf("%-9s %.5g +- %.2g  %s\n", name, found.mean, found.std_error,
              found.reliable ? "reliable" : "unreliable");
}

int main() {
  const gr::seed seed{1};
  show("plain", mc::estimate(gr::on_cpu{}, mc::plain{seed}, peak{}, 1 << 22)[0]);

  const mc::result found = mc::estimate(gr::on_cpu{}, mc::adaptive{seed, 6}, peak{}, 1 << 22);
  for (const mc::iteration& each : found.iterations) {
    std::printf("iteration %.5g +- %.2g\n", each.mean, each.std_error);
  }
  show("adaptive", found[0]);
  return found[0].reliable ? 0 : 1;
}
