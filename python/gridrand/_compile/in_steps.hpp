// A function that cuda_source.py has printed in steps, as the driver's refilling loop takes it.
#pragma once

#include <gridrand/monte_carlo/steps.hpp>

namespace gridrand::python {

/// State::go runs from the function's start, or from the header numbered `at`, to the next such
/// header. At the function's end, `at` is negative.
template <class State, int Words>
struct printed_steps {
  static constexpr bool tallies = State::tallies;

  array<u64, Words> words;

  template <class Source>
  GRIDRAND_FN State start(Source& rng, monte_carlo::tally& bins) const {
    State state{};
    state.template go<true>(rng, bins, words);
    return state;
  }

  template <class Source>
  GRIDRAND_FN bool step(Source& rng, State& state, monte_carlo::tally& bins) const {
    if (state.at >= 0) state.template go<false>(rng, bins, words);
    return state.at >= 0;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const State& state, monte_carlo::tally& /*bins*/) const {
    return state.outputs;
  }
};

template <class State, int Words>
using in_steps = monte_carlo::detail::in_steps<printed_steps<State, Words>>;

}  // namespace gridrand::python
