// The seam between fill() and the compiled CPU back ends. An engine writes words to a small
// buffer and a word_map turns them into values, so code grows as engines plus distributions.
#pragma once

#include <cstddef>
#include <new>

#include <gridrand/fill/cpu_source.hpp>
#include <gridrand/fill/parameters.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/samplers.hpp>

namespace gridrand::detail {

/// The most words that a value of any fill may take.
inline constexpr int most_words_per_value = 256;

/// Successive values whose words are made.
struct word_batch {
  const u32* words;
  void* out;
  std::size_t count;
  int bytes;                      // of a value
  u64 element;                    // how many values of the fill come before the first
  compiled_retry_stream retries;  // of the first value
};

using word_map = void (*)(const void* laws, const word_batch& batch);

// NVCC would take the calls to compiled_retry_stream for device code, in a pass that never runs it.
template <class Laws>
GRIDRAND_OUT_OF_LINE void map_one_by_one([[maybe_unused]] const void* laws,
                                         [[maybe_unused]] const word_batch& batch) {
#if !defined(__CUDA_ARCH__)
  using law = law_of_element<Laws>;
  const Laws local = *static_cast<const Laws*>(laws);
  const word_batch job = batch;
  const auto put = [&](std::size_t i, const law& own) {
    const u64 word = i * words_per_value<law>;
    store_result<law>(job.out, i, job.bytes,
                      evaluate(own, input_at<law>(job.words + word), job.retries.after(word)));
  };
  if constexpr (is_same<Laws, same_law<law>>) {
    for (std::size_t i = 0; i < job.count; ++i) put(i, local(0));
  } else {
    // Making a law and drawing from it are each a long chain of operations. In loops of their own,
    // the processor overlaps the chains of successive elements.
    constexpr std::size_t tile = 4096 / sizeof(law) + 1;
    alignas(law) unsigned char room[tile][sizeof(law)];
    for (std::size_t first = 0; first < job.count; first += tile) {
      const std::size_t count = lesser(job.count - first, tile);
      for (std::size_t i = 0; i < count; ++i) new (room[i]) law(local(job.element + first + i));
      for (std::size_t i = 0; i < count; ++i)
        put(first + i, *std::launder(reinterpret_cast<law*>(room[i])));
    }
  }
#endif
}

struct cpu_job {
  const void* laws;
  int listed_as;      // the index in all_samplers, or -1
  word_map user_map;  // for what is not listed
  value_shape value;
  void* out;
  region area;
};

void run_on_cpu(on_cpu place, const cpu_source& source, const cpu_job& job);

/// `laws` is a same_law or a law_per_element.
template <class Laws, class T>
void dispatch(on_cpu place, const cpu_source& source, const Laws& laws, T* out,
              const region& area) {
  using law = law_of_element<Laws>;
  cpu_job job{&laws, -1, nullptr, {words_per_value<law>, sizeof *out}, out, area};
  if constexpr (is_same<Laws, same_law<law>> && listed_as<law> >= 0) {
    const same_law<sampler_of<law>> sampler{laws.law};
    job.laws = &sampler;
    job.listed_as = listed_as<law>;
    run_on_cpu(place, source, job);
  } else {
    job.user_map = map_one_by_one<Laws>;
    run_on_cpu(place, source, job);
  }
}

}  // namespace gridrand::detail
