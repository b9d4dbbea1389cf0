// What is checked before rows are filled or logits sampled, on either device.
#include <gridrand/fill/logits.hpp>
#include <gridrand/fill/rows.hpp>

#include "logit_order.hpp"

namespace gridrand::detail {

void refuse_bad_arrays(std::initializer_list<array_use> arrays, const void* out) {
  for (const array_use& each : arrays) {
    if (!each.is_read) continue;
    if (each.values == nullptr) throw_bad_parameter("an array of parameters is null");
    if (each.values == out) throw_bad_parameter("an array of parameters is also the output");
  }
}

region plan_rows(const slice& part, int columns, const void* out, value_shape entry) {
  if (columns < 1) throw_bad_parameter("a row must have at least one column");
  region area = plan_region(part, out, part.columns.count, {1, 1});
  const auto length = static_cast<u64>(columns);
  const u64 row_words = length * static_cast<u64>(entry.words);
  if (__builtin_mul_overflow(area.total_words, row_words, &area.total_words)) {
    throw_past_last_position();
  }
  area.first_word *= row_words;
  area.row_words *= row_words;
  area.columns *= length;
  area.pitch = area.columns;
  if (area.rows * area.columns > PTRDIFF_MAX / static_cast<u64>(entry.bytes)) {
    throw_bad_parameter("the output would be larger than the address space");
  }
  return area;
}

region plan_picks(const logits_job& job) {
  if (job.columns == 0 || job.columns > most_logit_columns) {
    throw_bad_parameter("a row must have from 1 to 2^24 logits");
  }
  if (!is_temperature(job.temperature.number)) {
    throw_bad_parameter("temperature must be from 0 to 1e30");
  }
  const logit_filters& filters = job.filters;
  const row_filters numbers{filters.top_k.number, filters.top_p.number, filters.min_p.number};
  if (const char* const complaint = numbers.check()) throw_bad_parameter(complaint);
  if (job.rows > 0) {
    if (job.logits == nullptr) throw_bad_parameter("the logits are null");
    refuse_bad_arrays({job.temperature.use(), job.seeds.use(), job.steps.use(), filters.top_k.use(),
                       filters.top_p.use(), filters.min_p.use()},
                      nullptr);
    if (job.log_probabilities != nullptr &&
        (job.log_probabilities == job.out || job.log_probabilities == job.logits)) {
      throw_bad_parameter("the log-probabilities need an array of their own");
    }
  }
  return plan_region({{0, 1, 1}, {0, job.rows, job.rows}}, job.out, job.rows,
                     {words_per_pick, job.bytes});
}

}  // namespace gridrand::detail
