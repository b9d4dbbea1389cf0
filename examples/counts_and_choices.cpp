// Photon noise with a mean for each pixel, a weighted choice, and a sample without replacement.
#include <cstdio>
#include <gridrand/fill.hpp>
#include <vector>

namespace gr = gridrand;

int main() {
  const gr::seed seed{1234};

  gr::generator<> rng{seed};
  const std::vector<float> light{0.5F, 30, 4000};
  std::vector<gr::u32> photons(light.size());
  gr::fill_each<gr::poisson<gr::u32>>(gr::on_cpu{}, rng, photons.data(), light.size(),
                                      light.data());
  std::printf("%u %u %u\n", photons[0], photons[1], photons[2]);

  gr::generator<> chooser{seed, gr::sequence{1}};
  const gr::weight_table table{{5, 0, 2.5, 1}};
  std::printf("%u\n", chooser.draw(gr::categorical<gr::u32>{table}));

  gr::generator<> shuffler{seed, gr::sequence{2}};
  const gr::permutation order{shuffler, 100'000'000};
  for (int i = 0; i < 3; ++i) std::printf("%u ", static_cast<gr::u32>(order[i]));
  std::printf("\n");
}
