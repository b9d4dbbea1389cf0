// Prints the peaks, the estimate, its error and the seconds of runs on one thread, for
// ../adaptive.py.
#include <chrono>
#include <cstdio>

#include <gridrand/monte_carlo.hpp>

#include "peaks.hpp"

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

namespace {

template <int Dimensions, int Count>
void run(double width) {
  for (gr::u64 seed = 0; seed < 8; ++seed) {
    const auto start = std::chrono::steady_clock::now();
    const mc::statistics found =
        mc::estimate(gr::on_cpu{1}, mc::adaptive{gr::seed{seed}, Dimensions},
                     peaks<Dimensions, Count>{width}, 1 << 22)[0];
    const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
    std::printf("%d %d %g %.9g %g %g\n", Dimensions, Count, width, found.mean, found.std_error,
                taken.count());
  }
}

}  // namespace

int main() {
  run<6, 1>(0.02);
  run<4, 3>(0.03);
  run<16, 1>(0.1);
}
