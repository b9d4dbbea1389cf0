// The seam between fill() and the compiled CPU back ends. An engine writes words to a small
// buffer and a word_map turns them into values, so code grows as engines plus distributions.
#pragma once

#include <cstddef>

#include <gridrand/distributions/all.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/slice.hpp>
#include <gridrand/generator.hpp>

namespace gridrand::detail {

/// The most words that a value of any fill may take.
inline constexpr int most_words_per_value = 256;

/// Makes `count` values of the distribution at `law` from the words at `words`.
using word_map = void (*)(const void* law, const u32* words, void* out, std::size_t count);

template <class Distribution>
void map_one_by_one(const void* law, const u32* words, void* out, std::size_t count) {
  const Distribution local = *static_cast<const Distribution*>(law);
  auto* values = static_cast<typename Distribution::result_type*>(out);
  word_reader source{words};
  for (std::size_t i = 0; i < count; ++i) values[i] = draw_from(source, local);
}

struct cpu_job {
  const void* law;
  int listed_as;      // the index in all_distributions, or -1
  word_map user_map;  // for a distribution that is not listed
  value_shape value;
  void* out;
  region area;
};

template <class Engine>
void run_on_cpu(on_cpu place, const generator<Engine>& rng, const cpu_job& job);

template <class Engine, class Distribution>
void dispatch(on_cpu place, const generator<Engine>& rng, const Distribution& law,
              typename Distribution::result_type* out, const region& area) {
  constexpr int index = all_distributions::find<Distribution>();
  cpu_job job{&law, index, nullptr, {words_per_value<Distribution>, sizeof *out}, out, area};
  if constexpr (index < 0) job.user_map = map_one_by_one<Distribution>;
  run_on_cpu(place, rng, job);
}

}  // namespace gridrand::detail
