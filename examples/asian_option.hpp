// A call on the average price of a share, watched 64 times in a year, under Black and Scholes.
#pragma once

#include <gridrand/gridrand.hpp>

struct asian_call {
  using real = gridrand::strict<float>;

  static constexpr int steps = 64;
  static constexpr float spot = 100;
  static constexpr float strike = 100;
  static constexpr float rate = 0.05F;
  static constexpr float volatility = 0.2F;
  // Of the logarithm, in one step.
  static constexpr float drift = (rate - volatility * volatility / 2) / steps;
  static constexpr float spread = volatility / 8;

  /// What the call on the arithmetic average pays on one path, and the one on the geometric.
  template <class Source>
  GRIDRAND_FN gridrand::array<float, 2> operator()(Source& rng) const {
    real logarithm = 0;
    real sum = 0;
    real sum_of_logarithms = 0;
    GRIDRAND_UNROLL_DRAWS
    for (int step = 0; step < steps; ++step) {
      logarithm += rng.draw(gridrand::normal<float>{drift, spread});
      sum += exp(logarithm);
      sum_of_logarithms += logarithm;
    }
    return {{payoff(sum * (1.0F / steps)), payoff(exp(sum_of_logarithms * (1.0F / steps)))}};
  }

  /// Discounted to today, for an average of `growth` times the spot.
  GRIDRAND_FN static real payoff(real growth) {
    return max(fma(growth, spot, -strike), 0) * exp(real{-rate});
  }

  /// The geometric average is log-normal (Kemna and Vorst, 1990).
  static float geometric_price() {
    using wide = gridrand::strict<double>;
    const wide mean = log(wide{spot} / strike) + wide{drift} * (steps + 1) / 2;
    const wide deviation = spread * sqrt(wide{steps + 1} * (2 * steps + 1) / (6 * steps));
    const wide forward = exp(mean + deviation * deviation / 2);
    return real{
        exp(wide{-rate}) * strike *
        (forward * normal_cdf(mean / deviation + deviation) - normal_cdf(mean / deviation))};
  }
};
