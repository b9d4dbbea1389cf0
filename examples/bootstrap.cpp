// The bootstrap distribution of a mean, whose spread is known exactly.
#include <algorithm>
#include <cstdio>
#include <gridrand/monte_carlo.hpp>
#include <vector>

namespace gr = gridrand;
namespace mc = gr::monte_carlo;

struct resampled_mean {
  gr::array<double, 8> data;

  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    gr::strict<double> sum = 0;
    for (int i = 0; i < 8; ++i) sum += data[rng.draw(gr::integers<int>{0, 7})];
    return sum / 8;
  }
};

int main() {
  const resampled_mean statistic{{{2, 4, 4, 4, 5, 5, 7, 9}}};
  std::vector<double> means(100'000);
  mc::sample(gr::on_cpu{}, mc::plain{gr::seed{1}}, statistic, means.size(), means.data());

  double squares = 0;
  for (const double mean : means) squares += (mean - 5) * (mean - 5);
  std::sort(means.begin(), means.end());
  std::printf("95%% of the means lie from %.3f to %.3f\n", means[2'500], means[97'499]);
  std::printf("their variance is %.3f, and exactly 0.5\n", squares / 1e5);
}
