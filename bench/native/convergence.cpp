// Prints the root-mean-square error of each method at each count, over 32 seeds.
#include <cmath>
#include <cstdio>

#include <gridrand/monte_carlo.hpp>

#include "smooth_integrand.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace {

template <class Method>
double error_of(Method method, gr::u64 samples) {
  constexpr int seeds = 32;
  double squares = 0;
  for (int seed = 0; seed < seeds; ++seed) {
    method.key = gr::seed{seed};
    const double mean = mc::estimate(gr::on_cpu{}, method, smooth_integrand{}, samples)[0].mean;
    squares += std::pow(mean - smooth_integrand::exact(), 2);
  }
  return std::sqrt(squares / seeds);
}

}  // namespace

int main() {
  std::puts("calls,plain,antithetic,quasi");
  for (int calls = 1 << 8; calls <= 1 << 22; calls *= 2) {
    std::printf("%d,%.3g,%.3g,%.3g\n", calls, error_of(mc::plain<>{}, calls),
                error_of(mc::antithetic<>{}, calls / 2),
                error_of(mc::quasi{{}, smooth_integrand::dimensions}, calls));
  }
}
