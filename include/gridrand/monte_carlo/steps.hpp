// A function in steps, as the driver sees it. `in_steps<Steps>{steps}` is an ordinary function of a
// source, which the kernels of kernel.cuh run with the loop of refill.hpp.
//
//   struct Steps {
//     static constexpr bool tallies = false;  // if not, the tally keeps nothing
//     static constexpr bool starts_slowly = false;  // if so, a GPU's threads start together
//     struct memory {};  // it never moves, so a State may point into it
//     template <class Source> GRIDRAND_FN State start(Source&, tally&, memory&) const;
//     template <class Source> GRIDRAND_FN bool step(Source&, State&, tally&, memory&) const;
//     template <class Source> GRIDRAND_FN Outputs finish(Source&, const State&, tally&) const;
//   };
//
// A call is `start`, steps until one returns false, and `finish`. State can be made by State{} and
// assigned, and must not point to the source or the tally. Outputs is what a plain function
// returns.
#pragma once

#include <gridrand/monte_carlo/tally.hpp>

namespace gridrand::monte_carlo::detail {

template <class Steps>
struct in_steps {
  static constexpr bool refills = true;
  static constexpr bool starts_slowly = Steps::starts_slowly;

  using memory = typename Steps::memory;

  Steps steps;

  template <class Source, class Own = Steps, class = typename only_if<!Own::tallies>::type>
  GRIDRAND_FN auto operator()(Source& rng) const {
    tally none;
    return call(rng, none);
  }

  template <class Source, class Own = Steps, class = typename only_if<Own::tallies>::type>
  GRIDRAND_FN auto operator()(Source& rng, tally& bins) const {
    return call(rng, bins);
  }

 private:
  template <class Source>
  GRIDRAND_FN auto call(Source& rng, tally& bins) const {
    memory own;
    auto state = steps.start(rng, bins, own);
    while (steps.step(rng, state, bins, own)) {
    }
    return steps.finish(rng, state, bins);
  }
};

template <class Function, class = void>
inline constexpr bool refills = false;
template <class Function>
inline constexpr bool refills<Function, decltype(void(Function::refills))> = true;

}  // namespace gridrand::monte_carlo::detail
