#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "../fill/cpu/float_mode.hpp"
#include "../fill/cpu/parallel.hpp"
#include "batch_runner.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 buffer_doubles = u64{1} << 18;
constexpr u64 tasks_per_thread = 32;
constexpr u64 most_private_bins = 2048;  // threads share a larger tally, and seldom meet in it

class cpu_runner : public batch_runner {
 public:
  cpu_runner(on_cpu place, const plan& run, const task& work)
      : run_{run},
        work_{work},
        threads_{threads_for(place, run.batches)},
        quantile_cells_(run.quantile_words()) {
    if (const auto& method = run.method.points) {
      tables_.emplace(*method, run.stage.first_sequence, method->replicates);
    }
  }

  // Several batches a thread even out those that take long.
  [[nodiscard]] u64 wave() const override { return threads_ == 1 ? 1 : 4 * threads_; }
  [[nodiscard]] u64 capacity() const override {
    return std::max(wave(),
                    (buffer_doubles + run_.tally_words() + 8 * run_.quantile_words()) / stride());
  }

  subtotal run(batch_range range) override {
    subtotal made = room_for(range);
    const std::exception_ptr thrown = run_on_threads(range, made);
    const default_float_mode mode;
    // A count of 0 marks the batch that threw. A bad sample before it comes first.
    for (u64 i = 0; i < range.size() && moments_[i * stride()] != 0; ++i) {
      made.push(1, &moments_[i * stride()]);
    }
    made.open.take_counts(quantile_cells_);
    if (thrown && !made.is_spoiled()) std::rethrow_exception(thrown);
    return made;
  }

  fault inspect(u64 batch) override {
    subtotal unused = room_for({batch, batch + 1});
    fault found{};
    run_part({batch, batch + 1}, unused, &found);
    return found;
  }

 private:
  [[nodiscard]] u64 stride() const { return run_.shape.size(); }
  [[nodiscard]] bool shares_tally() const { return run_.how.tally_bins > most_private_bins; }

  subtotal room_for(batch_range range) {
    moments_.assign(range.size() * stride(), 0);
    subtotal room{run_, range.first};
    room.records.resize(run_.record_words(range));
    if (shares_tally()) room.open.planes.resize(run_.tally_words());
    shared_planes_ = room.open.planes.data();
    return room;
  }

  /// Returns the exception of the earliest batch that threw, if any did.
  std::exception_ptr run_on_threads(batch_range range, subtotal& made) {
    const u64 tasks = std::min(range.size(), threads_ == 1 ? 1 : threads_ * tasks_per_thread);
    std::exception_ptr thrown;
    std::atomic<u64> thrown_by{tasks};
    run_tasks(low_word(std::min<u64>(threads_, tasks)), tasks, [&](u64 part) {
      if (part > thrown_by) return;
      const auto edge = [&](u64 number) { return range.first + range.size() * number / tasks; };
      try {
        run_part({edge(part), edge(part + 1)}, made, nullptr);
      } catch (...) {
        const std::lock_guard lock{guard_};
        if (part > thrown_by) return;
        thrown = std::current_exception();
        thrown_by = part;
      }
    });
    return thrown;
  }

  /// Runs some of the batches of `made`, which has no moments yet.
  void run_part(batch_range part, subtotal& made, fault* found) {
    const default_float_mode mode;
    const batch_range before{made.range().first, part.first};
    subtotal own{run_, part.first};
    if (!shares_tally()) own.open.planes.resize(run_.tally_words());
    batch_job job = run_.job_for(part);
    job.moments = &moments_[before.size() * stride()];
    job.cells = own.cells.data();
    if (run_.has_quantiles()) job.quantile_cells = {quantile_cells_.data(), threads_ > 1};
    job.tally_sums = {shares_tally() ? shared_planes_ : own.open.planes.data(),
                      shares_tally() && threads_ > 1};
    job.first_fault = found;
    if (tables_) job.points = tables_->view();
    job.dimensions_drawn = &own.dimensions_drawn;
    if (run_.stage.keeps_records) job.records = &made.records[run_.record_words(before)];
    work_.run(job);
    const std::lock_guard lock{guard_};
    made.append(std::move(own));
  }

  const plan& run_;
  const task& work_;
  u64 threads_;
  std::optional<quasi_tables> tables_;
  std::vector<double> moments_;
  std::vector<u64> quantile_cells_;
  // The subtotal's planes, found before the threads start, since appending to it needs guard_.
  u64* shared_planes_ = nullptr;
  std::mutex guard_;
};

}  // namespace

void in_default_float_mode(const std::function<void()>& action) {
  const default_float_mode mode;
  action();
}

std::unique_ptr<batch_runner> make_runner(on_cpu place, const plan& run, const task& work) {
  return std::make_unique<cpu_runner>(place, run, work);
}

}  // namespace gridrand::monte_carlo::detail
