// The particle of dose.hpp, in lanes. Each `if` has become a mask.
#pragma once

#include <gridrand/monte_carlo/in_lanes.hpp>

struct dose_in_lanes {
  int bins;
  gridrand::strict<double> bins_per_path;
  gridrand::strict<double> albedo = 0.5;

  template <class Source>
  struct state {
    gridrand::varying<double, Source> depth = 0;
    gridrand::varying<double, Source> cosine = 1;
    gridrand::varying<double, Source> weight = 1;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& /*rng*/) const {
    return {};
  }

  template <class Source, class Tally>
  GRIDRAND_FN auto step(Source& rng, state<Source>& s, Tally& tally) const {
    const gridrand::uniform<double> unit;
    s.depth += s.cosine * rng.draw(gridrand::exponential<double>{});
    gridrand::varying<bool, Source> goes_on = !(s.depth < 0);
    const auto bin = gridrand::varying<int, Source>(min(s.depth * bins_per_path, bins - 1));
    tally.add(bin, s.weight * (1 - albedo), goes_on);
    s.weight = gridrand::select(goes_on, s.weight * albedo, s.weight);

    const auto plays_roulette = goes_on & (s.weight < 0.01);
    if (gridrand::any(plays_roulette)) {
      const auto loses = rng.draw(unit, plays_roulette) >= 0.1;
      s.weight = gridrand::select(plays_roulette, s.weight * 10, s.weight);
      goes_on &= !(plays_roulette & loses);
    }
    s.cosine = 2 * rng.draw(unit, goes_on) - 1;
    return goes_on;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    return gridrand::select(s.depth < 0, s.weight, 0);
  }
};
