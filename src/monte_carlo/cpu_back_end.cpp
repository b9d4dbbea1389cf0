#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>

#include "../fill/cpu/float_mode.hpp"
#include "../fill/cpu/parallel.hpp"
#include "back_end.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 buffer_doubles = u64{1} << 18;
constexpr u64 tasks_per_thread = 32;

class cpu_back_end : public back_end {
 public:
  cpu_back_end(on_cpu place, const plan& run, const task& work)
      : run_{run}, work_{work}, threads_{threads_for(place, run.batches)} {
    if (const auto& method = run.method.points) tables_.emplace(*method, 0, method->replicates);
  }

  // Several batches a thread even out those that take long.
  [[nodiscard]] u64 wave() const override { return threads_ == 1 ? 1 : 4 * threads_; }
  [[nodiscard]] u64 capacity() const override {
    return std::max(wave(), buffer_doubles / stride());
  }

  tally run(batch_range range) override {
    moments_.assign(range.size() * stride(), 0);
    tally made{run_, range.first};
    const std::exception_ptr thrown = run_on_threads(range, made.cells);
    const default_float_mode mode;
    // A count of 0 marks the batch that threw. A bad sample before it comes first.
    for (u64 i = 0; i < range.size() && moments_[i * stride()] != 0; ++i) {
      made.push(1, &moments_[i * stride()]);
    }
    if (thrown && !made.first_spoiled()) std::rethrow_exception(thrown);
    return made;
  }

  fault inspect(u64 batch) override {
    std::vector<u64> cells(run_.histogram.cells());
    fault found{};
    run_job({batch, batch + 1}, moments_.data(), cells, &found);
    return found;
  }

 private:
  [[nodiscard]] u64 stride() const { return moments_size(run_.outputs); }

  /// Returns the exception of the earliest batch that threw, if any did.
  std::exception_ptr run_on_threads(batch_range range, std::vector<u64>& all_cells) {
    const u64 tasks = std::min(range.size(), threads_ == 1 ? 1 : threads_ * tasks_per_thread);
    std::mutex guard;
    std::exception_ptr thrown;
    std::atomic<u64> thrown_by{tasks};
    run_tasks(low_word(std::min<u64>(threads_, tasks)), tasks, [&](u64 part) {
      if (part > thrown_by) return;
      const u64 first = range.size() * part / tasks;
      const u64 end = range.size() * (part + 1) / tasks;
      std::vector<u64> cells(all_cells.size());
      try {
        run_job({range.first + first, range.first + end}, &moments_[first * stride()], cells,
                nullptr);
        const std::lock_guard lock{guard};
        for (std::size_t i = 0; i < cells.size(); ++i) all_cells[i] += cells[i];
      } catch (...) {
        const std::lock_guard lock{guard};
        if (part > thrown_by) return;
        thrown = std::current_exception();
        thrown_by = part;
      }
    });
    return thrown;
  }

  void run_job(batch_range range, double* moments, std::vector<u64>& cells, fault* found) const {
    const default_float_mode mode;
    work_.run({run_.cut, range.first, range.end, moments, run_.histogram, cells.data(), found,
               tables_ ? tables_->view() : quasi_view{}});
  }

  const plan& run_;
  const task& work_;
  u64 threads_;
  std::optional<quasi_tables> tables_;
  std::vector<double> moments_;
};

}  // namespace

void in_default_float_mode(const std::function<void()>& action) {
  const default_float_mode mode;
  action();
}

std::unique_ptr<back_end> make_back_end(on_cpu place, const plan& run, const task& work) {
  return std::make_unique<cpu_back_end>(place, run, work);
}

}  // namespace gridrand::monte_carlo::detail
