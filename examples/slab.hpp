// Particles enter a slab head on. At each collision one is absorbed, or scatters in any direction.
#pragma once

#include <gridrand/gridrand.hpp>

struct particle {
  double thickness = 2;  // in mean free paths
  double albedo = 0.5;

  /// Whether it was transmitted, reflected, absorbed, and transmitted with no collision.
  template <class Source>
  GRIDRAND_FN gridrand::array<bool, 4> operator()(Source& rng) const {
    gridrand::strict<double> depth = 0;
    double cosine = 1;
    for (bool first = true;; first = false) {
      depth = fma(cosine, rng.draw(gridrand::exponential<double>{}), depth);
      if (depth > thickness) return {{true, false, false, first}};
      if (depth < 0) return {{false, true, false, false}};
      if (rng.draw(gridrand::uniform<double>{}) >= albedo) return {{false, false, true, false}};
      cosine = rng.draw(gridrand::uniform<double>{-1, 1});
    }
  }
};
