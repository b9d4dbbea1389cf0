// The dose by depth of dose.hpp's particles, with an error bar for each bin.
#include "dose.hpp"

#include <cmath>
#include <cstdio>

#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;

int main() {
  const dose_by_depth model{49, 4};  // the last bin has all that is deeper than 12 paths
  mc::settings how{1'000'000};
  how.tally_bins = model.bins;
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{gr::seed{1}}, model, how);

  double absorbed = 0;
  for (int bin = 0; bin < model.bins; ++bin) {
    const mc::bin_statistics& dose = found.tally[bin];
    std::printf("depth %5.2f  %.4e +- %.1e\n", bin / 4.0, dose.mean, dose.std_error);
    absorbed += dose.mean;
  }
  // Chandrasekhar's H(1) is 1.25126 for an albedo of 1/2.
  const double exact = 1.25126 * std::sqrt(0.5);
  std::printf("absorbed %.5f  exact %.5f\n", absorbed, exact);
  std::printf("reflected %.5f +- %.5f  exact %.5f\n", found[0].mean, found[0].std_error, 1 - exact);
}
