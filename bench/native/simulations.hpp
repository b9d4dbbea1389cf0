// What the benchmarks of lanes simulate, beside the examples.
#pragma once

#include "../../examples/asian_option_in_lanes.hpp"
#include "../../examples/slab.hpp"
#include "../../examples/slab_in_lanes.hpp"

namespace bench {

template <class Particle = particle>
GRIDRAND_FN constexpr Particle thick_slab() {
  return {10, 0.95};
}

template <class Function>
struct first_output {
  Function function;

  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    return function(rng)[0];
  }
};

/// Normal steps from 0, until it leaves (-1, 30).
struct walk {
  static constexpr double low = -1;
  static constexpr double high = 30;

  template <class Source>
  GRIDRAND_FN double operator()(Source& rng) const {
    gridrand::strict<double> place = 0;
    do {
      place += rng.draw(gridrand::normal<double>{});
    } while (place > low && place < high);
    return place;
  }
};

struct walk_in_lanes {
  template <class Source>
  struct state {
    gridrand::varying<double, Source> place;
  };

  template <class Source>
  GRIDRAND_FN state<Source> start(Source& /*rng*/) const {
    return {0.0};
  }
  template <class Source>
  GRIDRAND_FN auto step(Source& rng, state<Source>& s) const {
    s.place += rng.draw(gridrand::normal<double>{});
    return (s.place > walk::low) & (s.place < walk::high);
  }
  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const state<Source>& s) const {
    return s.place;
  }
};

}  // namespace bench
