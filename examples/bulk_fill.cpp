// A fill equals a loop of draws, so it can be stopped, saved and resumed anywhere.
#include <cstdio>
#include <gridrand/fill.hpp>
#include <string>
#include <vector>

namespace gr = gridrand;

int main() {
  std::vector<float> noise(1'000'000);
  gr::generator<> rng{gr::seed{1234}};
  gr::fill(gr::on_cpu{}, rng, gr::normal<float>{0, 1}, noise.data(), noise.size());

  const std::string saved = gr::to_string(rng);
  auto resumed = gr::from_string<gr::generator<>>(saved);
  const float next = resumed.draw(gr::normal<float>{0, 1});

  std::printf("%s\n%.9g\n%.9g\n", saved.c_str(), noise.back(), next);
}
