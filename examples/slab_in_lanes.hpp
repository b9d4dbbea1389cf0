// The particle of slab.hpp, in lanes. Its life is of uneven length, so it comes in steps.
#pragma once

#include <gridrand/monte_carlo/in_lanes.hpp>

struct particle_in_lanes {
  double thickness = 2;
  double albedo = 0.5;

  template <class Source>
  struct state {
    gridrand::varying<double, Source> depth;
    gridrand::varying<double, Source> cosine;
    gridrand::varying<bool, Source> has_scattered;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& /*rng*/) const {
    return {0.0, 1.0, false};
  }

  /// One flight, and the collision that ends it. Returns whether the particle goes on.
  template <class Source>
  GRIDRAND_FN auto step(Source& rng, state<Source>& s) const {
    s.depth = fma(s.cosine, rng.draw(gridrand::exponential<double>{}), s.depth);
    const auto is_inside = !((s.depth < 0) | (s.depth > thickness));
    const auto chance = rng.draw(gridrand::uniform<double>{}, is_inside);
    const auto scatters = is_inside & (chance < albedo);
    s.cosine = rng.draw(gridrand::uniform<double>{-1, 1}, scatters);
    s.has_scattered |= scatters;
    return scatters;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    using mask = gridrand::varying<bool, Source>;
    const mask transmitted = s.depth > thickness;
    const mask reflected = s.depth < 0;
    const mask uncollided = transmitted & !s.has_scattered;
    return gridrand::array<mask, 4>{
        {transmitted, reflected, !(transmitted | reflected), uncollided}};
  }
};
