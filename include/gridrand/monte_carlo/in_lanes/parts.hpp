// The parts of a function in lanes, each of which may take a tally, and its scalar form.
#pragma once

#include <gridrand/monte_carlo/in_lanes/sources.hpp>
#include <gridrand/monte_carlo/steps.hpp>
#include <gridrand/monte_carlo/watch.hpp>

namespace gridrand::monte_carlo::detail {

#define GRIDRAND_PART(part, member)                                                      \
  struct part {                                                                          \
    template <class Function, class... Arguments>                                        \
    GRIDRAND_FN auto operator()(const Function& function, Arguments&... arguments) const \
        -> decltype(function.member(arguments...)) {                                     \
      return function.member(arguments...);                                              \
    }                                                                                    \
  };
GRIDRAND_PART(whole_call, operator())
GRIDRAND_PART(start_part, start)
GRIDRAND_PART(step_part, step)
GRIDRAND_PART(finish_part, finish)
#undef GRIDRAND_PART

template <class Part, class Function, class... Arguments>
inline constexpr bool needs_tally = !can_call<void, Part, Function, Arguments...>::value;

template <class Part, class Function, class Tally, class... Arguments>
GRIDRAND_FN auto call_part(const Function& function, [[maybe_unused]] Tally& bins,
                           Arguments&... arguments) {
  if constexpr (needs_tally<Part, Function, Arguments...>) {
    static_assert(can_call<void, Part, Function, Arguments..., Tally>::value,
                  "each part of a function in lanes must be a const template over its source, and "
                  "over its tally if it takes one last; `finish` takes its state as const");
    return value_of_call(Part{}, function, arguments..., bins);
  } else {
    return value_of_call(Part{}, function, arguments...);
  }
}

template <class Function, class Source>
using state_of = typename Function::template state<Source>;

using some_source = one_lane<generator<>>;

template <class Function, class = void>
inline constexpr bool has_steps = false;
template <class Function>
inline constexpr bool has_steps<Function, std::void_t<state_of<Function, some_source>>> = true;

/// The Steps of steps.hpp.
template <class Function>
struct scalar_steps {
  using some_state = state_of<Function, some_source>;
  static constexpr bool tallies = needs_tally<start_part, Function, some_source> ||
                                  needs_tally<step_part, Function, some_source, some_state> ||
                                  needs_tally<finish_part, Function, some_source, const some_state>;

  static constexpr bool starts_slowly = false;
  struct memory {};

  Function function;

  template <class Source>
  GRIDRAND_FN state_of<Function, one_lane<Source>> start(Source& rng, tally& bins,
                                                         memory& /*none*/) const {
    one_lane<Source> own{rng};
    return call_part<start_part>(function, bins, own);
  }
  template <class Source, class State>
  GRIDRAND_FN bool step(Source& rng, State& state, tally& bins, memory& /*none*/) const {
    one_lane<Source> own{rng};
    return static_cast<bool>(call_part<step_part>(function, bins, own, state));
  }
  template <class Source, class State>
  GRIDRAND_FN auto finish(Source& rng, const State& state, tally& bins) const {
    one_lane<Source> own{rng};
    return call_part<finish_part>(function, bins, own, state);
  }
};

template <class Function, bool = has_steps<Function>>
struct scalar_form : in_steps<scalar_steps<Function>> {
  GRIDRAND_FN explicit scalar_form(const Function& function)
      : in_steps<scalar_steps<Function>>{{function}} {}

  [[nodiscard]] GRIDRAND_FN const Function& function() const { return this->steps.function; }
};

template <class Function>
class scalar_form<Function, false> {
 public:
  GRIDRAND_FN explicit scalar_form(const Function& function) : function_{function} {}

  template <class Source,
            class = std::enable_if_t<!needs_tally<whole_call, Function, one_lane<Source>>>>
  GRIDRAND_FN auto operator()(Source& rng) const {
    one_lane<Source> own{rng};
    return function_(own);
  }
  template <class Source,
            class = std::enable_if_t<needs_tally<whole_call, Function, one_lane<Source>>>>
  GRIDRAND_FN auto operator()(Source& rng, tally& bins) const {
    one_lane<Source> own{rng};
    return call_part<whole_call>(function_, bins, own);
  }

  [[nodiscard]] GRIDRAND_FN const Function& function() const { return function_; }

 private:
  Function function_;
};

}  // namespace gridrand::monte_carlo::detail
