// A one-year call on the geometric mean of ten shares: its price, each share's delta and vega, and
// the expected shortfall of holding the basket itself. All of them have closed forms to compare.
#include <cstdio>
#include <vector>

#include <gridrand/monte_carlo.hpp>

namespace gr = gridrand;
namespace mc = gridrand::monte_carlo;
using real = gr::strict<double>;

constexpr int shares = 10;
constexpr double spot = 100;
constexpr double strike = 100;
constexpr double rate = 0.05;
constexpr double correlation = 0.5;

struct basket {
  gr::array_view<real> volatility;
  gr::brownian_bridge<double> motion;

  enum { price, loss, deltas, vegas = deltas + shares, outputs = vegas + shares };

  template <class Source>
  GRIDRAND_FN gr::array<real, outputs> operator()(Source& rng) const {
    double w[shares];
    rng.draw(motion, w);
    real growth = 0;
    for (int i = 0; i < shares; ++i) growth += rate + volatility[i] * (w[i] - volatility[i] / 2);
    const real value = spot * exp(growth / shares);
    const real discount = exp(real{-rate});

    gr::array<real, outputs> made{{discount * max(value - strike, 0), spot - value}};
    const real slope = discount * value / shares * (value > strike ? 1 : 0);
    for (int i = 0; i < shares; ++i) {
      made[deltas + i] = slope / spot;
      made[vegas + i] = slope * (w[i] - volatility[i]);
    }
    return made;
  }
};

void compare(const std::vector<real>& volatility, const mc::result& found) {
  real total = 0;
  real squares = 0;
  for (const real each : volatility) {
    total += each;
    squares += each * each;
  }
  const real spread = sqrt(correlation * total * total + (1 - correlation) * squares) / shares;
  const real forward = spot * exp(rate - squares / (2 * shares) + spread * spread / 2);
  const real d = log(forward / strike) / spread + spread / 2;
  const real discount = exp(real{-rate});
  const auto show = [&](const char* name, double number, double mean, double error, real exact) {
    std::printf("%-9s %5g  %9.5f +- %.5f  exact %9.5f\n", name, number, mean, error, exact.value());
  };
  const auto show_output = [&](const char* name, int share, int output, real exact) {
    show(name, share, found[output].mean, found[output].std_error, exact);
  };

  show_output("price", 0, basket::price,
              discount * (forward * normal_cdf(d) - strike * normal_cdf(d - spread)));
  for (int i = 0; i < shares; ++i) {
    const real slope = discount * forward / shares;
    const real shared = (correlation * total + (1 - correlation) * volatility[i]) / shares;
    const real density = exp(-d * d / 2) / 2.5066282746310002;
    show_output("delta", i, basket::deltas + i, slope * normal_cdf(d) / spot);
    show_output("vega", i, basket::vegas + i,
                slope * (normal_cdf(d) * (shared - volatility[i]) + density * shared / spread));
  }
  for (const mc::quantile& each : found.quantiles) {
    const real z = inverse_normal_cdf(real{each.level});
    show("risk", each.level, each.value, (each.high - each.low) / 4,
         spot - forward * exp(-spread * (z + spread / 2)));
    show("shortfall", each.level, each.tail_mean, each.tail_error,
         spot - forward * normal_cdf(-z - spread) / (1 - each.level));
  }
}

int main() {
  std::vector<real> volatility;
  std::vector<double> matrix;
  for (int i = 0; i < shares; ++i) {
    volatility.push_back(0.1 + real{0.03} * i);
    for (int j = 0; j < shares; ++j) matrix.push_back(i == j ? 1 : correlation);
  }
  const gr::portable volatilities{volatility};
  const gr::portable plan{gr::plan_bridge({1.0})};
  const gr::portable factor{gr::factor_covariance(matrix.data(), shares)};
  const basket model{volatilities, {plan, factor, shares}};

  mc::settings how{1 << 20};
  how.quantiles = {0.9, 0.95, 0.99, 0.999};
  how.quantile_output = basket::loss;
  const mc::result found = mc::estimate(gr::on_cpu{}, mc::plain{gr::seed{1}}, model, how);
  compare(volatility, found);
}
