// sample_logits on the CPU. A thread takes whole rows.
#include <algorithm>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "float_mode.hpp"
#include "logit_cut.hpp"
#include "parallel.hpp"
#include "word_stream.hpp"

namespace gridrand::detail {
namespace {

constexpr u64 logits_per_task = u64{1} << 17;

class logit_picker {
 public:
  logit_picker(const isa_loops& loops, const logits_job& job)
      : loops_{loops},
        job_{job},
        summaries_(divide_up(job.columns, chunk_logits)),
        finder_{loops} {}

  row_pick pick(u64 number, const array<u64, 2>& words) {
    const float temperature = job_.temperature.at(number);
    const row_filters filters = row_filters::of(job_.filters, number);
    if (!is_temperature(temperature) || filters.check() != nullptr) return {};
    const logit_row row{job_, number};
    const float coldness = coldness_of(temperature);
    const bool is_greedy = temperature == 0;
    mask_.reset();
    if (!is_greedy && filters.has_any(job_.columns)) {
      const u64 cut = finder_.find(row, coldness, filters);
      if (cut == 0) return {};
      mask_.emplace(cut);
    }

    float top = chunk_summary::least_top();
    for (u32 i = 0; i < summaries_.size(); ++i) {
      summaries_[i] = {chunk_summary::least_top(), 0};
      if (mask_ && finder_.top_of(i) < mask_->least()) continue;
      if (!weigh(row, i, coldness)) return {};
      summaries_[i] = {chunk_.top, static_cast<float>(chunk_.sum)};
      top = std::max(top, chunk_.top);
    }
    u64 total = 0;
    for (const chunk_summary& each : summaries_) total += each.weight(top, coldness);
    if (total == 0) return {};

    const u32 chunk = first_above(is_greedy ? 0 : target_of(words[0], total), [&](u32 i) {
      return is_greedy && summaries_[i].top != top ? 0 : summaries_[i].weight(top, coldness);
    });
    if (chunk + 1 != summaries_.size()) weigh(row, chunk, coldness);
    const u32 place = first_above(is_greedy ? 0 : target_of(words[1], chunk_.sum), [&](u32 i) {
      return is_greedy && chunk_.logits[i] != top ? 0 : chunk_.weight(i);
    });
    const bool needs_log = !is_greedy && job_.log_probabilities != nullptr;
    return {static_cast<i32>(chunk * chunk_logits + place),
            needs_log ? log_probability_of(chunk_.logits[place], top, coldness, total) : 0};
  }

 private:
  template <class Weight>
  static u32 first_above(u64 target, const Weight& weight) {
    u32 i = 0;
    for (u64 sum = weight(0); sum <= target; sum += weight(i)) ++i;
    return i;
  }

  /// Returns false if a logit is NaN or +inf.
  bool weigh(const logit_row& row, u32 chunk, float coldness) {
    row.copy(chunk, chunk_);
    if (mask_) apply(*mask_, chunk, chunk_);
    const float top = loops_.top_logit(chunk_.logits, chunk_.count);
    if (!is_usable(top)) return false;
    loops_.weigh_logits(chunk_, top, coldness);
    return true;
  }

  const isa_loops& loops_;
  const logits_job& job_;
  std::vector<chunk_summary> summaries_;
  cut_finder finder_;
  std::optional<logit_mask> mask_;
  chunk_work chunk_;
};

[[noreturn]] void refuse_row(const logits_job& job, u64 row) {
  const std::string name = "row " + std::to_string(row);
  if (const char* const complaint = row_filters::of(job.filters, row).check()) {
    throw std::invalid_argument{name + "'s " + complaint};
  }
  throw std::invalid_argument{name + (is_temperature(job.temperature.at(row))
                                          ? " of the logits holds NaN or +inf, or nothing but -inf"
                                          : " needs a temperature from 0 to 1e30")};
}

}  // namespace

void pick_logits(on_cpu place, const logits_job& job, const cpu_source* source) {
  const isa_loops& loops = loops_for(place.isa);
  const u64 task_rows = divide_up(logits_per_task, job.columns + chunk_work::multiple);
  const u64 tasks = divide_up(job.rows, task_rows);
  std::vector<row_pick> picks(job.rows);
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
      picks[row] = picker.pick(
          row, source != nullptr ? read_input<array<u64, 2>>(reader) : words_of_step(job, row));
    }
  });
  for (u64 row = 0; row < job.rows; ++row) {
    if (picks[row].index < 0) refuse_row(job, row);
  }
  for (u64 row = 0; row < job.rows; ++row) store_pick(job, row, picks[row]);
}

}  // namespace gridrand::detail
