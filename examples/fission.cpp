// A fission chain in which each neutron has a stream of its own. Its mean size is 1 / (1 - k).
#include <cstdio>
#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gr::monte_carlo;

constexpr double k = 0.8;

struct history {
  double size = 0;
  double reach = 0;  // how far from the start the furthest neutron is absorbed
};

// NOLINTNEXTLINE(misc-no-recursion)
GRIDRAND_HOST_DEVICE void follow(gr::generator<> own, gr::strict<double> place, history& chain) {
  place += own.draw(gr::laplace<double>{});
  chain = {chain.size + 1, gr::math::max(chain.reach, abs(place).value())};
  for (int children = own.draw(gr::poisson<int>{k}); children > 0; --children) {
    follow(own.split(), place, chain);
  }
}

int main() {
  const auto sample = [](auto& rng) {
    history chain;
    follow(rng.split(), 0, chain);
    return gr::array<double, 2>{{chain.size, chain.reach}};
  };
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{gr::seed{1}}, sample, 1000000);
  std::printf("size %.3f +- %.3f  exact %g\n", found[0].mean, found[0].std_error, 1 / (1 - k));
  std::printf("reach %.4f +- %.4f\n", found[1].mean, found[1].std_error);
}
