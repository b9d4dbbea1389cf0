// The call of asian_option.hpp, in lanes. Every path has as many steps, so one function will do.
#pragma once

#include <gridrand/monte_carlo/in_lanes.hpp>

#include "asian_option.hpp"

struct asian_call_in_lanes {
  using call = asian_call;

  template <class Source>
  GRIDRAND_FN auto operator()(Source& rng) const {
    using real = gridrand::varying<float, Source>;
    real logarithm = 0;
    real sum = 0;
    real sum_of_logarithms = 0;
    GRIDRAND_UNROLL_DRAWS
    for (int step = 0; step < call::steps; ++step) {
      logarithm += rng.draw(gridrand::normal<float>{call::drift, call::spread});
      sum += exp(logarithm);
      sum_of_logarithms += logarithm;
    }
    constexpr float share = 1.0F / call::steps;
    return gridrand::array<real, 2>{{payoff(sum * share), payoff(exp(sum_of_logarithms * share))}};
  }

  template <class Real>
  GRIDRAND_FN static Real payoff(Real growth) {
    return max(fma(growth, call::spot, -call::strike), 0) * exp(call::real{-call::rate});
  }
};
