// An index from each row of logits, with the probabilities softmax(logits / temperature).
//
//   gr::sample_logits(gr::on_cuda{stream}, rng, gr::logit_rows{logits, rows, columns}, picks,
//   0.8F);
//
// A row's index depends on that row, its temperature, its filters and its four words alone: it is
// the same on a CPU and a GPU, in any batch, and with any number of -inf appended. So is its
// log-probability, which is taken after the temperature and the filters. Each probability is right
// to 1e-5 of itself plus 2e-12. A temperature of 0 takes the first greatest logit, with certainty.
//
// -inf is never chosen. A row has no index if it holds NaN or +inf, or nothing but -inf, or if its
// own temperature is not from 0 to 1e30, or its own filter is out of range. On a CPU the call then
// throws std::invalid_argument, and on a GPU the row gives -2^31 and NaN. Every array is in the
// memory of the place, and the calls throw as fills do.
#pragma once

#include <cstddef>
#include <type_traits>

#include <gridrand/core/row_law.hpp>
#include <gridrand/fill/take_words.hpp>

namespace gridrand {

inline constexpr std::size_t most_logit_columns = std::size_t{1} << 24;

/// T is float, f16 or bf16. Rows start `pitch` logits apart; 0 makes them all the same one.
template <class T>
struct logit_rows {
  logit_rows(const T* first, std::size_t row_count, std::size_t width, std::size_t row_pitch)
      : values{first}, rows{row_count}, columns{width}, pitch{row_pitch} {}
  logit_rows(const T* first, std::size_t row_count, std::size_t width)
      : logit_rows{first, row_count, width, width} {}

  const T* values;
  std::size_t rows;
  std::size_t columns;
  std::size_t pitch;
};

/// Order a row by falling logit, and then by rising index. min_p keeps those with at least that
/// share of the greatest probability. Of these, top_k keeps the first k. Of those, top_p keeps the
/// fewest that reach that share of them, and at least one. The index is the one that the row gives
/// with the others set to -inf. Each default keeps everything.
struct logit_filters {
  row_number<i64> top_k = 0;    // not negative; 0 is no limit
  row_number<float> top_p = 1;  // from 0 to 1
  row_number<float> min_p = 0;  // from 0 to 1
};

namespace detail {

using logit_types = type_list<float, f16, bf16>;
inline constexpr int words_per_pick = 4;

struct logits_job {
  const void* logits;
  int type;  // its place in logit_types
  u64 rows;
  u64 columns;
  u64 pitch;
  row_number<float> temperature;
  void* out;
  int bytes;  // of an index
  // For the form with no generator.
  row_number<u64> seeds = 0;
  row_number<u64> steps = 0;

  logit_filters filters{};
  float* log_probabilities = nullptr;  // one for each row, if they are wanted
};

template <class T, class Index>
logits_job job_of(const logit_rows<T>& logits, Index* out, row_number<float> temperature,
                  const logit_filters& filters, float* log_probabilities) {
  static_assert(logit_types::find<T>() >= 0, "logits must be float, gr::f16 or gr::bf16");
  static_assert(std::is_integral_v<Index> && std::is_signed_v<Index> && sizeof(Index) >= 4,
                "an index must be a signed integer of 32 or 64 bits");
  logits_job job{logits.values, logit_types::find<T>(),
                 logits.rows,   logits.columns,
                 logits.pitch,  temperature,
                 out,           sizeof *out};
  job.filters = filters;
  job.log_probabilities = log_probabilities;
  return job;
}

/// Checks the job.
region plan_picks(const logits_job& job);

/// Without a source, the words come from the job's seeds and steps.
void pick_logits(on_cpu place, const logits_job& job, const cpu_source* source);
void pick_logits(on_cuda place, const logits_job& job, const listed_source* source);

template <class Place, class Generator>
void pick_with_generator(Place place, Generator& rng, const logits_job& job) {
  using source_type = conditional<is_same<Place, on_cuda>, listed_source, cpu_source>;
  take_words(place, rng, plan_picks(job),
             [&](const source_type& source) { pick_logits(place, job, &source); });
}

template <class Place>
void pick_with_seeds(Place place, logits_job job, row_number<u64> seeds, row_number<u64> steps) {
  job.seeds = seeds;
  job.steps = steps;
  plan_picks(job);
  const bool is_greedy = !job.temperature.each.varies && job.temperature.number == 0;
  if (job.rows > 1 && !is_greedy && !seeds.each.varies && !steps.each.varies) {
    throw_bad_parameter(
        "rows with one seed and one step would get the same words: give each row its own seed or "
        "step");
  }
  pick_logits(place, job, nullptr);
}

}  // namespace detail

/// The rows take successive values of `rng`, a generator or a device_generator, of four words each.
template <class Place, class Generator, class T, class Index>
void sample_logits(Place place, Generator& rng, const logit_rows<T>& logits, Index* out,
                   row_number<float> temperature = 1, const logit_filters& filters = {},
                   float* log_probabilities = nullptr) {
  detail::pick_with_generator(place, rng,
                              detail::job_of(logits, out, temperature, filters, log_probabilities));
}

/// A row takes what the other form would give it from generator<>{seed} after `step` other rows,
/// counted modulo 2^62. With each_row in device memory, a CUDA graph may hold this call.
template <class Place, class T, class Index>
void sample_logits(Place place, row_number<u64> seeds, row_number<u64> steps,
                   const logit_rows<T>& logits, Index* out, row_number<float> temperature = 1,
                   const logit_filters& filters = {}, float* log_probabilities = nullptr) {
  detail::pick_with_seeds(
      place, detail::job_of(logits, out, temperature, filters, log_probabilities), seeds, steps);
}

}  // namespace gridrand
