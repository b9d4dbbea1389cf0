// Correlated returns of three assets, one row at a time and in bulk; and a token from logits.
#include <cmath>
#include <cstdio>
#include <gridrand/fill.hpp>
#include <vector>

namespace gr = gridrand;

int main() {
  gr::generator<> rng{gr::seed{1234}};
  const double mean[] = {0.05, 0.03, 0.08};
  const double covariance[] = {0.04, 0.01, 0, 0.01, 0.01, 0, 0, 0, 0.09};
  const auto factor = gr::factor_covariance(covariance, 3);
  const gr::multivariate_normal<double> returns{mean, factor.data(), 3};

  double first[3];
  rng.draw(returns, first);
  std::vector<double> more(3000);
  gr::fill_rows(gr::on_cpu{}, rng, returns, more.data(), 1000);
  std::printf("%.17g %.17g\n", first[0], more.back());

  const float logits[] = {0.5F, 2, -INFINITY, 1.5F};
  const gr::u64 seed = 7;
  const gr::u64 step = 0;
  int token = 0;
  gr::sample_logits(gr::on_cpu{}, seed, step, gr::logit_rows{logits, 1, 4}, &token, 0.8F);
  std::printf("token %d\n", token);
}
