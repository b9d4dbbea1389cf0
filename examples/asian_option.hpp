// A call on the average price of a share, watched 64 times in a year, under Black and Scholes.
#pragma once

#include <cmath>

#include <gridrand/gridrand.hpp>

struct asian_call {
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
    namespace math = gridrand::math;
    float logarithm = 0;
    float sum = 0;
    float sum_of_logarithms = 0;
    GRIDRAND_UNROLL_DRAWS
    for (int step = 0; step < steps; ++step) {
      logarithm = math::add(logarithm, rng.draw(gridrand::normal<float>{drift, spread}));
      sum = math::add(sum, math::exp(logarithm));
      sum_of_logarithms = math::add(sum_of_logarithms, logarithm);
    }
    return {{payoff(math::mul(sum, 1.0F / steps)),
             payoff(math::exp(math::mul(sum_of_logarithms, 1.0F / steps)))}};
  }

  /// Discounted to today, for an average of `growth` times the spot.
  GRIDRAND_FN static float payoff(float growth) {
    const float gain = gridrand::math::fma(growth, spot, -strike);
    return gain > 0 ? gridrand::math::mul(gain, gridrand::math::exp(-rate)) : 0;
  }

  /// The geometric average is log-normal (Kemna and Vorst, 1990). The price is rounded to a float
  /// so that the last bits of the C library, which differ between machines, do not enter a run.
  static float geometric_price() {
    const auto normal_cdf = [](double x) { return std::erfc(-x / std::sqrt(2.0)) / 2; };
    const double mean = std::log(double{spot} / strike) + drift * (steps + 1.0) / 2;
    const double deviation = spread * std::sqrt((steps + 1.0) * (2 * steps + 1) / (6 * steps));
    const double forward = std::exp(mean + deviation * deviation / 2);
    return static_cast<float>(
        std::exp(-double{rate}) * strike *
        (forward * normal_cdf(mean / deviation + deviation) - normal_cdf(mean / deviation)));
  }
};
