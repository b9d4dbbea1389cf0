// A function that cuda_source.py has printed in steps, as the driver's refilling loop takes it.
#pragma once

#include <gridrand/monte_carlo/steps.hpp>

namespace gridrand::python {

/// State::go runs from the function's start, which is -1, or from a numbered header, to the next
/// header, and sets `at` to its number. It returns false at the function's end.
template <class State, class Memory, int Words>
struct printed_steps {
  using memory = Memory;
  static constexpr bool tallies = State::tallies;
  static constexpr bool starts_slowly = State::starts_slowly;

  array<u64, Words> words;

  template <class Source>
  GRIDRAND_FN State start(Source& rng, monte_carlo::tally& bins, memory& own) const {
    State state;  // what is not set here needs no register between two samples
    state.ended_at_once = !state.go(-1, rng, bins, words, own);
    return state;
  }

  template <class Source>
  GRIDRAND_FN bool step(Source& rng, State& state, monte_carlo::tally& bins, memory& own) const {
    bool goes_on = !state.ended_at_once;
    state.ended_at_once = false;
    // Threads meet again before each header, so one step may pass several.
    GRIDRAND_UNROLL
    for (int header = 0; header < State::headers; ++header) {
      if (goes_on && (State::headers == 1 || state.at == header)) {
        goes_on = state.go(header, rng, bins, words, own);
      }
    }
    return goes_on;
  }

  template <class Source>
  GRIDRAND_FN auto finish(Source& /*rng*/, const State& state, monte_carlo::tally& /*bins*/) const {
    return state.outputs;
  }
};

template <class State, class Memory, int Words>
using in_steps = monte_carlo::detail::in_steps<printed_steps<State, Memory, Words>>;

}  // namespace gridrand::python
