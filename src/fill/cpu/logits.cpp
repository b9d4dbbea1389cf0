// sample_logits on the CPU. A thread takes whole rows.
#include <algorithm>
#include <stdexcept>
#include <string>
#include <vector>

#include "float_mode.hpp"
#include "parallel.hpp"
#include "word_stream.hpp"

namespace gridrand::detail {
namespace {

constexpr u64 logits_per_task = u64{1} << 17;

class logit_picker {
 public:
  logit_picker(const isa_loops& loops, const logits_job& job)
      : loops_{loops}, job_{job}, summaries_(divide_up(job.columns, chunk_logits)) {}

  i64 pick(u64 row, const array<u64, 2>& words) {
    const float temperature = job_.temperature.at(row);
    if (!is_temperature(temperature)) return -1;
    const float coldness = coldness_of(temperature);
    float top = chunk_summary::least_top();
    for (std::size_t i = 0; i < summaries_.size(); ++i) {
      if (!weigh(row, i, coldness)) return -1;
      summaries_[i] = {chunk_.top, static_cast<float>(chunk_.sum)};
      top = std::max(top, chunk_.top);
    }
    u64 total = 0;
    for (const chunk_summary& each : summaries_) total += each.weight(top, coldness);
    if (total == 0) return -1;

    const bool is_greedy = temperature == 0;
    const std::size_t chunk = first_above(is_greedy ? 0 : target_of(words[0], total), [&](u64 i) {
      return is_greedy && summaries_[i].top != top ? 0 : summaries_[i].weight(top, coldness);
    });
    if (chunk + 1 != summaries_.size()) weigh(row, chunk, coldness);
    const std::size_t column =
        first_above(is_greedy ? 0 : target_of(words[1], chunk_.sum), [&](u64 i) {
          if (is_greedy && chunk_.logits[i] != top) return u64{0};
          return value_of({chunk_.high_digits[i], chunk_.low_digits[i]});
        });
    return static_cast<i64>(chunk * chunk_logits + column);
  }

 private:
  template <class Weight>
  static std::size_t first_above(u64 target, const Weight& weight) {
    std::size_t i = 0;
    for (u64 sum = weight(0); sum <= target; sum += weight(i)) ++i;
    return i;
  }

  bool weigh(u64 row, u64 chunk, float coldness) {
    const u64 first = chunk * chunk_logits;
    const u64 count = std::min<u64>(job_.columns - first, chunk_logits);
    logit_types::with_type_at(job_.type, [&](auto tag) {
      const auto* logits = static_cast<const typename decltype(tag)::type*>(job_.logits);
      std::copy_n(logits + row * job_.pitch + first, count, chunk_.logits);
    });
    chunk_.count = low_word(divide_up(count, chunk_work::multiple) * chunk_work::multiple);
    std::fill(chunk_.logits + count, chunk_.logits + chunk_.count,
              lane::as_real(minus_infinity_bits));
    return loops_.weigh_logits(chunk_, coldness);
  }

  const isa_loops& loops_;
  const logits_job& job_;
  std::vector<chunk_summary> summaries_;
  chunk_work chunk_;
};

}  // namespace

void pick_logits(on_cpu place, const logits_job& job, const cpu_source* source) {
  const isa_loops& loops = loops_for(place.isa);
  const u64 task_rows = divide_up(logits_per_task, job.columns + chunk_work::multiple);
  const u64 tasks = divide_up(job.rows, task_rows);
  std::vector<i32> picks(job.rows);
  run_tasks(threads_for(place, tasks / 2), tasks, [&](u64 task) {
    const default_float_mode mode;
    const u64 first = task * task_rows;
    const u64 rows = std::min(task_rows, job.rows - first);
    std::vector<u32> words(source != nullptr ? rows * words_per_pick : 0);
    if (source != nullptr) {
      word_stream stream{loops, *source};
      stream.move_to(source->position + first * words_per_pick);
      stream.write(words.data(), words.size());
    }
    logit_picker picker{loops, job};
    word_reader reader{words.data()};
    for (u64 row = first; row < first + rows; ++row) {
      picks[row] = static_cast<i32>(picker.pick(
          row, source != nullptr ? read_input<array<u64, 2>>(reader) : words_of_step(job, row)));
    }
  });
  const u64 bad = std::find(picks.begin(), picks.end(), -1) - picks.begin();
  if (bad < job.rows) {
    throw std::invalid_argument{"row " + std::to_string(bad) +
                                (is_temperature(job.temperature.at(bad))
                                     ? " of the logits holds NaN or +inf, or nothing but -inf"
                                     : " needs a temperature from 0 to 1e30")};
  }
  for (u64 row = 0; row < job.rows; ++row) store_pick(job, row, picks[row]);
}

}  // namespace gridrand::detail
