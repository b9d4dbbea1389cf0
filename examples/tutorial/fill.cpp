#include <cstdio>
#include <gridrand/fill.hpp>
#include <vector>

namespace gr = gridrand;

int main() {
  const gr::gamma<float> waiting_time{2.5F, 1};
  std::vector<float> values(10'000'000);

  gr::generator<> rng{gr::seed{1234}};
  gr::fill(gr::on_cpu{}, rng, waiting_time, values.data(), values.size());

  const gr::generator<> start{gr::seed{1234}};
  std::printf("the last value: %.7f\n", values.back());
  std::printf("the same, alone: %.7f\n", gr::at(start, values.size() - 1, waiting_time));
}
