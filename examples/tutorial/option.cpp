#include <cstdio>
#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

// What a European call pays after one year, discounted to today.
struct call {
  double spot, strike, rate, volatility;

  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    const gr::strict<double> z = rng.draw(gr::normal<double>{});
    const gr::strict<double> sigma = volatility;
    const auto price = spot * exp(rate + sigma * (z - sigma / 2));
    return max(price - strike, 0) * gr::math::exp(-rate);
  }
};

int main() {
  const call option{100, 100, 0.05, 0.2};
  const gr::seed seed{1234};
  const mc::result plain = mc::estimate(gr::on_cpu{}, mc::plain{seed}, option, 1 << 20);
  const mc::result sobol = mc::estimate(gr::on_cpu{}, mc::quasi{seed, 1}, option, 1 << 20);
  std::printf("plain: %.5f +- %.5f\n", plain[0].mean, plain[0].std_error);
  std::printf("Sobol: %.5f +- %.5f\n", sobol[0].mean, sobol[0].std_error);
}
