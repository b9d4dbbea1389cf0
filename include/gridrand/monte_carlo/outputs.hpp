// What the user's function may return, and how that becomes doubles.
#pragma once

#include <gridrand/math/strict.hpp>

#if !defined(__CUDACC_RTC__)
#include <array>
#include <type_traits>
#endif

namespace gridrand::monte_carlo::detail {

using namespace gridrand::detail;

inline constexpr int most_outputs = 256;
inline constexpr int most_paired_outputs = 16;
inline constexpr int longest_row = 1 << 16;  // of a sample that is kept; it lives on a stack

/// Stands for what a function returns if it only tallies. The moments take it for one output of 0.
struct nothing {};

template <class Function, class... Arguments>
GRIDRAND_FN auto value_of_call(const Function& function, Arguments&... arguments) {
  if constexpr (is_same<decltype(function(arguments...)), void>) {
    function(arguments...);
    return nothing{};
  } else {
    return function(arguments...);
  }
}

/// A number of outputs that the compiler knows. One that it does not know is an int.
template <int Outputs>
struct known_count {
  GRIDRAND_FN constexpr operator int() const { return Outputs; }
};

/// The outputs of a function that was compiled after the driver, as Python's are on a CPU. They
/// must last through the next call too, which may be the second of an antithetic pair.
struct lent_outputs {
  double* items;
  int count;

  GRIDRAND_FN double& operator[](int i) const { return items[i]; }
};

template <int Outputs>
GRIDRAND_FN known_count<Outputs> count_of(const array<double, Outputs>& /*values*/) {
  return {};
}
GRIDRAND_FN int count_of(const lent_outputs& values) {
  return values.count;
}

/// A few outputs stay in registers, and many are looped over in memory.
template <int Outputs, class Action>
GRIDRAND_FN void for_each_output(known_count<Outputs> /*count*/, const Action& action) {
  if constexpr (Outputs <= 2 * most_paired_outputs) {
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) action(i);
  } else {
    GRIDRAND_ROLLED
    for (int i = 0; i < Outputs; ++i) action(i);
  }
}
template <class Action>
GRIDRAND_FN void for_each_output(int count, const Action& action) {
  for (int i = 0; i < count; ++i) action(i);
}

GRIDRAND_FN lent_outputs as_outputs(lent_outputs values) {
  return values;
}

GRIDRAND_FN array<double, 1> as_outputs(nothing /*none*/) {
  return {};
}

template <class Number>
GRIDRAND_FN array<double, 1> as_outputs(Number value) {
#if !defined(__CUDACC_RTC__)
  static_assert(std::is_arithmetic_v<Number> || is_half<Number>,
                "the function must return a number, or a gr::array or std::array of numbers");
#endif
  if constexpr (is_same<computed_as<Number>, float>) {
    return {{lane::widen(value)}};
  } else {
    return {{static_cast<double>(value)}};
  }
}

template <class T>
GRIDRAND_FN array<double, 1> as_outputs(strict<T> value) {
  return as_outputs(value.value());
}

template <class Number, int Outputs>
GRIDRAND_FN array<double, Outputs> as_outputs(const array<Number, Outputs>& values) {
  array<double, Outputs> wide;
  for_each_output(known_count<Outputs>{}, [&](int i) { wide[i] = as_outputs(values[i])[0]; });
  return wide;
}

#if !defined(__CUDACC_RTC__)
// A GPU cannot call the members of a std::array.
template <class Number, std::size_t Outputs>
GRIDRAND_FN auto as_outputs(const std::array<Number, Outputs>& values) {
  return as_outputs(bit_cast<array<Number, static_cast<int>(Outputs)>>(values));
}
#endif

}  // namespace gridrand::monte_carlo::detail
