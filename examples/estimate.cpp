// The driver on its own: the integral of e^x from 0 to 1 by each method, and a replayed sample.
#include <cstdio>

#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

struct integrand {
  template <class Source>
  GRIDRAND_FN gr::array<double, 2> operator()(Source& rng) const {
    const gr::strict<double> x = rng.draw(gr::uniform<double>{});
    return {{exp(x), x}};
  }
};

int main() {
  const gr::seed seed{1234};
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{seed}, integrand{}, 1'000'000);
  std::printf("plain %.9f +- %.1e\n", found[0].mean, found[0].std_error);
  if (!found[0].reliable) std::printf("not reliable: %s\n", found[0].doubt.c_str());

  mc::settings how;
  how.samples = gr::u64{1} << 40;
  how.target_error = 1e-5;
  how.controls = {{1, 0.5}};  // output 1 has a mean of 1/2
  const mc::result close = mc::estimate(gr::on_cpu{}, mc::quasi{seed, 1}, integrand{}, how);
  std::printf("quasi %.9f +- %.1e\n", close[0].mean, close[0].std_error);

  const auto faulty = [](auto& rng) { return gr::math::log(rng.draw(gr::normal<double>{4, 1})); };
  try {
    mc::estimate(gr::on_cpu{}, mc::plain{seed}, faulty, 1'000'000);
  } catch (const mc::non_finite_sample& error) {
    std::printf("%s: %f\n", error.what(), mc::replay(mc::plain{seed}, faulty, error.where));
  }
}
