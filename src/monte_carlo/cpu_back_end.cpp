#include <algorithm>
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
    moments_.resize(range.size() * stride());
    tally made{run_, range.first};
    std::mutex guard;
    const u64 tasks = std::min(range.size(), threads_ == 1 ? 1 : threads_ * tasks_per_thread);
    run_tasks(low_word(std::min<u64>(threads_, tasks)), tasks, [&](u64 part) {
      const u64 first = range.size() * part / tasks;
      const u64 end = range.size() * (part + 1) / tasks;
      std::vector<u64> cells(made.cells.size());
      run_job({range.first + first, range.first + end}, &moments_[first * stride()], cells,
              nullptr);
      const std::lock_guard lock{guard};
      for (std::size_t i = 0; i < cells.size(); ++i) made.cells[i] += cells[i];
    });
    const default_float_mode mode;
    for (u64 i = 0; i < range.size(); ++i) made.push(1, &moments_[i * stride()]);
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

std::unique_ptr<back_end> make_back_end(on_cpu place, const plan& run, const task& work) {
  return std::make_unique<cpu_back_end>(place, run, work);
}

}  // namespace gridrand::monte_carlo::detail
