// Poisson counts from a state, with or without a prepared table.
#pragma once

#include <gridrand/distributions/poisson.hpp>

#include "reals.hpp"

/// Inverts a distribution function at one word, so each probability is exact to 2^-32, and Sobol
/// points keep their order. A guide (Chen and Asau, 1974) takes most words straight to their count.
struct curandDiscreteDistribution_st {  // NOLINT(readability-identifier-naming)
  const uint2* guide;      // by the top bits of a word: its least and its greatest index
  const unsigned* limits;  // the greatest word of each index
  unsigned guide_shift;
  unsigned first;  // the count at index 0

  /// The XOR spreads the evenly spaced words of a warp of Sobol points over the cache's banks.
  [[nodiscard]] GRIDRAND_FN unsigned place_in_guide(unsigned word) const {
    return word >> guide_shift ^ word >> 27;
  }

  GRIDRAND_FN unsigned operator()(unsigned word) const {
    uint2 range = guide[place_in_guide(word)];
    while (range.x < range.y) {
      const unsigned middle = (range.x + range.y) / 2;
      range = word <= limits[middle] ? uint2{range.x, middle} : uint2{middle + 1, range.y};
    }
    return first + range.x;
  }

  GRIDRAND_FN unsigned operator()(unsigned long long word) const {
    return (*this)(gridrand::detail::high_word(word));
  }
};

namespace gridrand::compat {

/// Knuth's product of uniforms, in floats.
template <class State>
GRIDRAND_FN u32 poisson_by_product(State& s, float mean) {
  float product = expf(mean);
  u32 count = 0;
  while ((product *= next_uniform<float>(s)) > 1) ++count;
  return count;
}

template <class State>
struct word_source {
  State& state;

  GRIDRAND_FN u32 operator()() const { return next_word(state); }
};

template <class State>
GRIDRAND_FN u32 poisson_by_rejection(State& s, double mean) {
  const poisson<u32> law{mean};
  word_source<State> words{s};
  for (;;) {
    const auto tried = detail::try_once(law, detail::read_input<poisson<u32>::input_type>(words));
    if (tried.accepted) return tried.value;
  }
}

/// A count from one word: successive Sobol points are not independent, and MTGP32's threads must
/// draw equally often. This takes about 10 sqrt(mean) steps.
GRIDRAND_FN u32 poisson_by_inversion(double u, double mean) {
  using namespace lane;
  if (poisson<u32>{mean}.check() != nullptr) return detail::ordinal(mean) < 0 ? 0 : ~u32{0};
  const double reach = detail::count_reach(sqrt(mean));
  double k = mean - reach < 1 ? 0 : detail::floor_of(mean - reach);
  double term = k == 0 ? ::exp(-mean)
                       : ::exp(detail::poisson_exponent(k, mean - k)) / sqrt(detail::two_pi * k);
  for (double sum = term; sum < u && k < mean + reach; sum += term) term *= mean / ++k;
  return static_cast<u32>(k);
}

template <class State>
GRIDRAND_FN u32 next_poisson(State& s, double mean) {
  if constexpr (inverts<State>) {
    const auto word = next_word(s);
    return poisson_by_inversion(sizeof word == 8 ? to_double(word) : to_double(word) - 0x1p-33,
                                mean);
  } else {
    return mean < 64 ? poisson_by_product(s, static_cast<float>(mean))
                     : poisson_by_rejection(s, mean);
  }
}

}  // namespace gridrand::compat
