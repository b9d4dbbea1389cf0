#pragma once

#include <cmath>

#include <gridrand/gridrand.hpp>

/// exp((x1 + ... + x8) / 2) on the unit cube. All its dimensions matter equally.
struct smooth_integrand {
  static constexpr int dimensions = 8;

  template <class Source>
  double operator()(Source& rng) const {
    double sum = 0;
    for (int i = 0; i < dimensions; ++i) sum += rng.draw(gridrand::uniform<double>{});
    return gridrand::math::exp(sum / 2);
  }

  static double exact() { return std::pow(2 * std::expm1(0.5), dimensions); }
};
