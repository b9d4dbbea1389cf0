#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <mutex>

#include <gridrand/fill/slice.hpp>

#include "../../fill/cpu/float_mode.hpp"
#include "../../fill/cpu/parallel.hpp"
#include "../sums/moments.hpp"
#include "batch_runner.hpp"
#include "pace.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 buffer_doubles = u64{1} << 18;
constexpr u64 most_buffers = 16;
constexpr u64 most_private_bins = 2048;  // threads share a larger tally, and seldom meet in it

class cpu_runner : public batch_runner {
 public:
  cpu_runner(on_cpu place, const plan& run, const task& work)
      : run_{run},
        work_{work},
        threads_{threads_for(place, run.batches)},
        pace_{work, threads_},
        scales_{run.scales()},
        shared_tally_(shares_tally() ? tally_in(nullptr).size() : 0) {
    if (run.has_quantiles()) quantiles_.emplace();
    if (const auto& method = run.method.points) {
      tables_.emplace(*method, run.stage.first_sequence, method->replicates);
    }
  }

  // Several batches a thread even out those that take long.
  [[nodiscard]] u64 wave() const override {
    return threads_ == 1 ? pace_.width() : std::max<u64>(4, pace_.width()) * threads_;
  }
  [[nodiscard]] u64 capacity() const override {
    const u64 buffers = quantiles_ ? most_buffers : std::min(threads_, most_buffers);
    const u64 batches = (buffer_doubles * buffers + 3 * run_.how.tally_bins) / stride();
    const u64 samples = quantiles_ ? quantiles_->safe_samples() / run_.calls_per_sample() : ~u64{0};
    return std::max(wave(), std::min(batches, samples / run_.cut.batch_size));
  }

  std::optional<subtotal> run(batch_range range) override {
    subtotal made = room_for(range);
    const u64 width = pace_.width();
    const std::exception_ptr thrown = run_on_threads(range, width, made);
    const default_float_mode mode;
    // A node's count tells its length. The batch that threw has a count of 0 or is spoiled, and
    // those after it may not have run. A bad sample before it comes first.
    while (made.range().end < range.end && !(thrown && made.is_spoiled())) {
      const double* const node = &moments_[made.range().size() * stride()];
      if (node[0] == 0) break;
      made.push(divide_up(static_cast<u64>(node[0]), run_.cut.batch_size), node);
    }
    if (shares_tally()) made.open.tally = tally_sums::taken_from(tally_in(shared_tally_.data()));
    const bool is_whole = !quantiles_ || quantiles_->take(made.open.counts);
    // Lanes have left half-done samples. Only the scalar loop meets the first bad one first.
    if (pace_.width() != width) return std::nullopt;
    if (thrown && !made.is_spoiled()) std::rethrow_exception(thrown);
    return is_whole ? std::optional{std::move(made)} : std::nullopt;
  }

  fault inspect(u64 batch) override {
    subtotal unused = room_for({batch, batch + 1});
    fault found{};
    run_part({batch, batch + 1}, unused, &found, work_.run);
    return found;
  }

 private:
  [[nodiscard]] u64 stride() const { return run_.shape.size(); }
  [[nodiscard]] bool shares_tally() const { return run_.how.tally_bins > most_private_bins; }
  [[nodiscard]] tally_words tally_in(u64* words) const {
    return {words, low_word(run_.how.tally_bins), shares_tally() && threads_ > 1};
  }

  subtotal room_for(batch_range range) {
    if (moments_.size() < range.size() * stride()) moments_.resize(range.size() * stride());
    subtotal room{run_, range.first};
    room.records.resize(run_.record_words(range));
    room.openings.resize(run_.opening_words(range));
    room.devices = on_a_cpu;
    records_ = room.records.data();
    openings_ = room.openings.data();
    return room;
  }

  /// Returns the exception of the earliest batch that threw, if any did.
  std::exception_ptr run_on_threads(batch_range range, u64 width, subtotal& made) {
    // Lanes stand idle at the end of a task, so they get fewer tasks, and full ones.
    const u64 unit = range.size() >= threads_ * width ? width : 1;
    const u64 units = divide_up(range.size(), unit);
    const u64 per_thread = width == 1 ? 32 : unit == 1 ? 1 : 8;
    const u64 tasks = std::min(units, threads_ == 1 ? 1 : threads_ * per_thread);
    std::exception_ptr thrown;
    std::atomic<u64> thrown_by{tasks};
    run_tasks(low_word(std::min<u64>(threads_, tasks)), tasks, [&](u64 part) {
      if (part > thrown_by) return;
      const auto edge = [&](u64 number) {
        return std::min(range.first + units * number / tasks * unit, range.end);
      };
      try {
        pace_.run({edge(part), edge(part + 1)}, [&](batch_range some, const auto& way) {
          const auto start = std::chrono::steady_clock::now();
          run_part(some, made, nullptr, way);
          return std::chrono::duration<double>{std::chrono::steady_clock::now() - start}.count();
        });
      } catch (...) {
        const std::lock_guard lock{guard_};
        if (part > thrown_by) return;
        thrown = std::current_exception();
        thrown_by = part;
      }
    });
    return thrown;
  }

  /// Leaves each node's moments in the place of its first batch's, as a GPU does.
  void merge_nodes(batch_range part, double* moments) const {
    const moments_shape shape = run_.shape;
    for (const batch_range node : nodes_of(run_.cut, part)) {
      double* const end = moments + node.size() * stride();
      for (u64 half = stride(); moments + half < end; half *= 2) {
        for (double* left = moments; left < end; left += 2 * half) {
          merge_moments(left, left + half, shape);
        }
      }
      moments = end;
    }
  }

  /// Runs some of the batches of `made`, which has no moments yet.
  void run_part(batch_range part, subtotal& made, fault* found, const pace::way& way) {
    const default_float_mode mode;
    const batch_range before{made.range().first, part.first};
    double* const moments = &moments_[before.size() * stride()];
    std::fill_n(moments, part.size() * stride(), 0);
    subtotal own{run_, part.first};
    std::vector<u64> own_tally(shares_tally() ? 0 : tally_in(nullptr).size());
    batch_job job = run_.job_for(part);
    job.moments = moments;
    job.cells = own.cells.data();
    if (quantiles_) job.quantiles = quantiles_->view(threads_ > 1);
    job.tally_sums = tally_in(shares_tally() ? shared_tally_.data() : own_tally.data());
    if (!scales_.empty()) job.scales = scales_.data();
    if (run_.opening_words(part) > 0) job.openings = openings_ + run_.opening_words(before);
    job.first_fault = found;
    if (tables_) job.points = tables_->view();
    job.dimensions_drawn = &own.dimensions_drawn;
    if (run_.stage.keeps_records) job.records = records_ + run_.record_words(before);
    way(job);
    merge_nodes(part, moments);
    if (!shares_tally()) own.open.tally = tally_sums::taken_from(job.tally_sums);
    const std::lock_guard lock{guard_};
    made.append(std::move(own));
  }

  const plan& run_;
  const task& work_;
  u64 threads_;
  pace pace_;
  std::optional<quasi_tables> tables_;
  std::vector<double> moments_;
  std::vector<double> scales_;
  std::vector<u64> shared_tally_;
  std::optional<cell_table> quantiles_;
  // The subtotal's, found before the threads start, since appending to it needs guard_.
  u64* records_ = nullptr;
  double* openings_ = nullptr;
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
