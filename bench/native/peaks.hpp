// Equal Gaussians exp(-r^2 / a^2) on the diagonal of the unit cube, which integrate to 1 together.
#pragma once

#include <gridrand/gridrand.hpp>

template <int Dimensions, int Count>
struct peaks {
  static constexpr int dimensions = Dimensions;
  gridrand::strict<double> width;

  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    using real = gridrand::strict<double>;
    real squares[Count];
    real height = 1.0 / Count;
    for (int axis = 0; axis < Dimensions; ++axis) {
      const real x = rng.draw(gridrand::uniform<double>{});
      for (int i = 0; i < Count; ++i) {
        const real gap = x - (i + 1.0) / (Count + 1);
        squares[i] += gap * gap;
      }
      height *= 1 / (width * 1.7724538509055160);  // the square root of pi
    }
    real sum = 0;
    for (const real each : squares) sum += exp(each * (-1 / (width * width)));
    return height * sum;
  }
};
