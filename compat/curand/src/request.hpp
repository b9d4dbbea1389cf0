// A call for values, and what one item of it is on each engine.
#pragma once

#include <cstddef>

#include <gridrand/distributions/uniform.hpp>

#include "../device/counts.hpp"

namespace gridrand::compat {

enum class output {
  bits,
  uniform_f32,
  uniform_f64,
  normal_f32,
  normal_f64,
  log_normal_f32,
  log_normal_f64,
  poisson
};

struct request {
  output kind;
  void* out;
  std::size_t count;
  double mean = 0;
  double stddev = 0;
  curandDiscreteDistribution_st table{};  // in the memory of whatever makes the values
};

// Each kind of item has three forms: from_lane() is one call on a state, from_point() maps a Sobol
// word, and from_native() maps an input of the core's fills.

struct same_word {
  template <class Word>
  GRIDRAND_FN Word operator()(Word word) const {
    return word;
  }
};

template <class Map>
struct word_item {
  static constexpr int cost = 1;  // roughly, against a word
  Map map;

  template <class State>
  GRIDRAND_FN auto from_lane(State& s) const {
    if constexpr (is_philox<State>) {
      const uint4 w = next_four_words(s);
      return array<u32, 4>{{map(w.x), map(w.y), map(w.z), map(w.w)}};
    } else {
      return array<u32, 1>{{map(next_word(s))}};
    }
  }

  template <class Word>
  [[nodiscard]] GRIDRAND_FN auto from_point(Word word) const {
    return map(word);
  }

  [[nodiscard]] GRIDRAND_FN u32 from_native(u32 word) const { return map(word); }
};

template <class Real>
struct uniform_item {
  static constexpr int cost = 1;

  template <class State>
  GRIDRAND_FN auto from_lane(State& s) const {
    if constexpr (is_philox<State>) {
      return next_four_uniforms<Real>(s);
    } else {
      return array<Real, 1>{{next_uniform<Real>(s)}};
    }
  }

  template <class Word>
  [[nodiscard]] GRIDRAND_FN Real from_point(Word word) const {
    if constexpr (sizeof(Real) == 4) {
      return to_float(word);
    } else {
      return to_double(word);
    }
  }

  [[nodiscard]] GRIDRAND_FN Real from_native(detail::unsigned_like<Real> input) const {
    return uniform<Real>{interval::open_closed}(input);
  }
};

template <class Real>
struct as_scaled_normal {
  Real mean;
  Real stddev;

  GRIDRAND_FN Real operator()(Real z) const { return z * stddev + mean; }
};

template <class Real, template <class> class Finish>
struct normal_item {
  static constexpr int cost = sizeof(Real);
  Finish<Real> finish;

  template <class State>
  GRIDRAND_FN auto from_lane(State& s) const {
    if constexpr (is_philox<State>) {
      return next_four<Real>(s, finish);
    } else {
      const auto pair = next_two<Real>(s, finish);
      return array<Real, 2>{{pair.x, pair.y}};
    }
  }

  template <class Word>
  [[nodiscard]] GRIDRAND_FN Real from_point(Word word) const {
    return finish(to_quantile<Real>(word));
  }

  [[nodiscard]] GRIDRAND_FN Real from_native(detail::unsigned_like<Real> input) const {
    return finish(math::normal_quantile(input));
  }
};

template <class Visitor>
void with_item(const request& call, const Visitor& visit) {
  const auto mean = static_cast<float>(call.mean);
  const auto stddev = static_cast<float>(call.stddev);
  switch (call.kind) {
    case output::bits:
      return visit(word_item<same_word>{});
    case output::poisson:
      return visit(word_item<curandDiscreteDistribution_st>{call.table});
    case output::uniform_f32:
      return visit(uniform_item<float>{});
    case output::uniform_f64:
      return visit(uniform_item<double>{});
    case output::normal_f32:
      return visit(normal_item<float, as_scaled_normal>{{mean, stddev}});
    case output::normal_f64:
      return visit(normal_item<double, as_scaled_normal>{{call.mean, call.stddev}});
    case output::log_normal_f32:
      return visit(normal_item<float, as_log_normal>{{mean, stddev}});
    case output::log_normal_f64:
      return visit(normal_item<double, as_log_normal>{{call.mean, call.stddev}});
  }
}

}  // namespace gridrand::compat
