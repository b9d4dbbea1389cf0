// A function in steps, as the driver sees it. `in_steps<Steps>{steps}` is an ordinary function of a
// source, which the kernels of kernel.cuh run with the loop of refill.hpp.
//
//   struct Steps {
//     static constexpr bool tallies = false;  // if not, the tally keeps nothing
//     template <class Source> GRIDRAND_FN State start(Source&, tally&) const;
//     template <class Source> GRIDRAND_FN bool step(Source&, State&, tally&) const;  // true: go on
//     template <class Source> GRIDRAND_FN Outputs finish(Source&, const State&, tally&) const;
//   };
//
// A call is `start`, one step or more, and `finish`. State can be made by State{} and assigned, and
// it must not point to the source or the tally. Outputs is whatever a plain function may return.
#pragma once

#include <gridrand/monte_carlo/tally.hpp>

namespace gridrand::monte_carlo::detail {

template <class Steps>
struct in_steps {
  static constexpr bool refills = true;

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
    auto state = steps.start(rng, bins);
    while (steps.step(rng, state, bins)) {
    }
    return steps.finish(rng, state, bins);
  }
};

template <class Function, class = void>
inline constexpr bool refills = false;
template <class Function>
inline constexpr bool refills<Function, decltype(void(Function::refills))> = true;

}  // namespace gridrand::monte_carlo::detail
