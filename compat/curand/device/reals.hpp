// Which words each state spends on a real, and the spare normal that it keeps.
#pragma once

#include "conversions.hpp"
#include "mtgp32.hpp"
#include "words.hpp"

namespace gridrand::compat {

/// Whether each value is the quantile of one word: so for Sobol's states, and for MTGP32.
template <class State, class = void>
inline constexpr bool inverts = false;
template <class State>
inline constexpr bool inverts<State, decltype(void(sobol_word<State>{}))> = true;
template <>
inline constexpr bool inverts<curandStateMtgp32> = true;

template <class State, class = void>
inline constexpr bool is_mrg = false;
template <class State>
inline constexpr bool is_mrg<State, decltype(void(sizeof(State::s1)))> = true;

template <class State, class = void>
inline constexpr bool is_philox = false;
template <class State>
inline constexpr bool is_philox<State, decltype(void(sizeof(State::ctr)))> = true;

template <class Real, class State>
GRIDRAND_FN Real next_uniform(State& s) {
  if constexpr (is_mrg<State>) {
    return static_cast<Real>(next_output(s) * 2.3283065498378288e-10);
  } else if constexpr (sizeof(Real) == 4) {
    return to_float(next_word(s));
  } else if constexpr (inverts<State> || is_philox<State>) {
    return to_double(next_word(s));
  } else {
    const u32 first = next_word(s);
    return to_double(first, next_word(s));
  }
}

template <class Real, class State>
GRIDRAND_FN auto normals_of_words(State& s) {
  if constexpr (sizeof(Real) == 4) {
    const u32 first = next_word(s);
    return to_normals(first, next_word(s));
  } else if constexpr (is_philox<State>) {
    return to_normals(next_four_words(s));
  } else {
    return to_normals(uint4{next_word(s), next_word(s), next_word(s), next_word(s)});
  }
}

template <class Real, class State>
GRIDRAND_FN auto next_normals(State& s) {
  static_assert(!inverts<State>, "this state gives one value at a time");
  if constexpr (is_mrg<State>) {
    const Real u = next_uniform<Real>(s);
    return box_muller(u, next_uniform<Real>(s) * (sizeof(Real) == 4 ? Real{float_turn} : 2));
  } else {
    return normals_of_words<Real>(s);
  }
}

// What becomes of a standard normal, and the flag under which a state keeps one that is finished.

struct as_normal {
  static constexpr int flag = EXTRA_FLAG_NORMAL;

  template <class Real>
  GRIDRAND_FN Real operator()(Real z) const {
    return z;
  }
};

template <class Real>
struct as_log_normal {
  static constexpr int flag = EXTRA_FLAG_LOG_NORMAL;
  Real mean;
  Real stddev;

  GRIDRAND_FN Real operator()(Real z) const { return to_log_normal(z, mean, stddev); }
};

template <class Real, class State, class Finish>
GRIDRAND_FN auto next_two(State& s, Finish finish) {
  auto pair = next_normals<Real>(s);
  pair.x = finish(pair.x);
  pair.y = finish(pair.y);
  return pair;
}

template <class Real, class State, class Finish>
GRIDRAND_FN Real next_one_of_two(State& s, Finish finish, int& flag, Real& spare) {
  if (flag != Finish::flag) {
    const auto pair = next_two<Real>(s, finish);
    spare = pair.y;
    flag = Finish::flag;
    return pair.x;
  }
  flag = 0;
  return spare;
}

template <class Real, class State, class Finish>
GRIDRAND_FN Real next_one(State& s, Finish finish) {
  if constexpr (inverts<State>) {
    return finish(to_quantile<Real>(next_word(s)));
  } else if constexpr (sizeof(Real) == 4) {
    return next_one_of_two(s, finish, s.boxmuller_flag, s.boxmuller_extra);
  } else {
    return next_one_of_two(s, finish, s.boxmuller_flag_double, s.boxmuller_extra_double);
  }
}

template <class Real, class Finish>
GRIDRAND_FN array<Real, 4> next_four(philox_state& s, Finish finish) {
  const uint4 words = next_four_words(s);
  if constexpr (sizeof(Real) == 4) {
    const float2 a = to_normals(words.x, words.y);
    const float2 b = to_normals(words.z, words.w);
    return {{finish(a.x), finish(a.y), finish(b.x), finish(b.y)}};
  } else {
    const double2 a = to_normals(words);
    const double2 b = next_normals<double>(s);
    return {{finish(a.x), finish(a.y), finish(b.x), finish(b.y)}};
  }
}

template <class Real>
GRIDRAND_FN array<Real, 4> next_four_uniforms(philox_state& s) {
  const uint4 a = next_four_words(s);
  if constexpr (sizeof(Real) == 4) {
    return {{to_float(a.x), to_float(a.y), to_float(a.z), to_float(a.w)}};
  } else {
    const uint4 b = next_four_words(s);
    return {{to_double(a.x, a.y), to_double(a.z, a.w), to_double(b.x, b.y), to_double(b.z, b.w)}};
  }
}

}  // namespace gridrand::compat
