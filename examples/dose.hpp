// Particles enter a half space head on, and scatter in any direction. None is ever absorbed: each
// collision leaves a share of its weight there, which is called implicit capture.
#pragma once

#include <gridrand/gridrand.hpp>

struct dose_by_depth {
  using real = gridrand::strict<double>;

  int bins;
  real bins_per_path;  // in a mean free path
  real albedo = 0.5;

  /// Returns the weight that comes back out.
  template <class Source, class Tally>
  GRIDRAND_FN double operator()(Source& rng, Tally& tally) const {
    const gridrand::uniform<double> unit;
    real depth = 0;
    real cosine = 1;
    real weight = 1;
    for (;;) {
      depth += cosine * rng.draw(gridrand::exponential<double>{});
      if (depth < 0) return weight;
      tally.add(static_cast<int>(min(depth * bins_per_path, bins - 1)), weight * (1 - albedo));
      weight *= albedo;
      if (weight < 0.01) {  // Russian roulette: one in ten goes on, and stands for them all
        if (rng.draw(unit) >= 0.1) return 0;
        weight *= 10;
      }
      cosine = 2 * real{rng.draw(unit)} - 1;
    }
  }
};
