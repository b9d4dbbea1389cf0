#include <algorithm>
#include <array>
#include <utility>

#include <gridrand/fill/kernels/start.cuh>
#include <gridrand/fill/portable.hpp>

#include "../../fill/cpu/float_mode.hpp"
#include "../../fill/cuda/context.hpp"
#include "../../system/machine.hpp"
#include "../adaptive/proposal.hpp"
#include "../sums/moments.hpp"
#include "batch_runner.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 buffer_doubles = u64{1} << 23;
constexpr u64 most_doubles = u64{1} << 26;  // for a wave of batches with many outputs
constexpr u64 longest_device_node = 4096;   // the host merges those above
constexpr unsigned merge_threads = 256;

/// A block merges the batches of one node in place, and writes the node's moments to `merged`.
__global__ void merge_nodes(const batch_range* nodes, double* moments,
                            const __grid_constant__ moments_shape shape, double* merged) {
  const int stride = shape.size();
  double* const batches = moments + (nodes[blockIdx.x].first - nodes[0].first) * stride;
  const u32 size = low_word(nodes[blockIdx.x].end - nodes[blockIdx.x].first);
  for (u32 half = 1; half < size; half *= 2) {
    for (u32 i = threadIdx.x * 2 * half; i < size; i += merge_threads * 2 * half) {
      merge_moments(batches + i * stride, batches + (i + half) * stride, shape);
    }
    __syncthreads();
  }
  for (int i = threadIdx.x; i < stride; i += merge_threads) {
    merged[blockIdx.x * stride + i] = batches[i];
  }
}

/// Device memory that grows on demand, and forgets its contents when it does.
template <class T>
class scratch {
 public:
  T* at_least(std::size_t count) {
    if (count > count_) {
      memory_.reset();
      count_ = 0;
      memory_ = device_allocate(count * sizeof(T));
      count_ = count;
    }
    return static_cast<T*>(memory_.get());
  }

 private:
  device_memory memory_;
  std::size_t count_ = 0;
};

class cuda_runner : public batch_runner {
 public:
  cuda_runner(on_cuda place, const plan& run, const task& work)
      : place_{place}, run_{run}, work_{work} {
    refuse_capture(place, "estimate waits for its result, so it cannot be captured in a graph");
    check_cuda(cudaGetDevice(&device_), "finding the current device");
    wait();  // cudaStreamPerThread is another stream on the threads that may call later
    context_ = current_context();
    wave_ = std::min(attribute(cudaDevAttrMultiProcessorCount) *
                         attribute(cudaDevAttrMaxThreadsPerMultiProcessor),
                     most_doubles / stride());
    if (const auto& method = run.method.points) {
      const quasi_tables tables{*method, run.stage.first_sequence, method->replicates};
      keys_ = device_copy(tables.keys().data(), tables.keys().size() * sizeof(key_block));
      points_ = {table_.emplace(tables.table()), static_cast<const key_block*>(keys_.get())};
    }
    if (const proposal* density = run.stage.density) {
      spans_ = device_copy(density->spans().data(), density->spans().size() * sizeof(word_span));
    }
    if (const std::vector<double> scales = run.scales(); !scales.empty()) {
      scales_ = device_copy(scales.data(), scales.size() * sizeof(double));
    }
    if (run.has_quantiles()) quantiles_.emplace();
  }

  [[nodiscard]] u64 wave() const override { return wave_; }
  [[nodiscard]] u64 capacity() const override { return std::max(wave_, buffer_doubles / stride()); }

  std::optional<subtotal> run(batch_range range) override {
    const batch_job job = launch(range, nullptr);
    for (u32 row = 0; row < tally_words::rows; ++row) {
      if (was_reached_[row] != 0) make_room_for(row);  // while the kernel runs
    }
    subtotal made{run_, range.first};
    made.devices = on_a_gpu;
    made.openings.resize(run_.opening_words(range));
    made.records.resize(run_.record_words(range));
    const std::vector<batch_range> nodes = nodes_of(run_.cut, range, longest_device_node);
    // Room for the usual worst, so that later ranges need not wait for an allocation.
    const std::size_t room = std::max<std::size_t>(nodes.size(), 1024);
    batch_range* device_nodes = nodes_.at_least(room);
    double* device_merged = merged_.at_least(room * stride());
    copy(device_nodes, nodes.data(), nodes.size());
    start(merge_nodes, place_, nodes.size(), merge_threads, device_nodes, job.moments, run_.shape,
          device_merged);

    std::vector<double> merged(nodes.size() * stride());
    copy(merged.data(), device_merged, merged.size());
    copy(made.cells.data(), job.cells, made.cells.size());
    copy(&made.dimensions_drawn, job.dimensions_drawn, run_.method.points ? 1 : 0);
    copy(made.openings.data(), job.openings, made.openings.size());
    copy(made.records.data(), job.records, made.records.size());
    wait();
    if (quantiles_ && !take_counts(*quantiles_, job.quantiles, made.open.counts))
      return std::nullopt;
    made.open.tally = fetch(job.tally_sums);
    const default_float_mode mode;
    for (std::size_t i = 0; i < nodes.size(); ++i)
      made.push(nodes[i].size(), &merged[i * stride()]);
    return made;
  }

  fault inspect(u64 batch) override {
    fault found{};
    const device_memory on_device = device_copy(&found, sizeof found);
    const batch_job job = launch({batch, batch + 1}, static_cast<fault*>(on_device.get()));
    copy(&found, job.first_fault, 1);
    wait();
    return found;
  }

 private:
  [[nodiscard]] u64 stride() const { return run_.shape.size(); }

  [[nodiscard]] u64 attribute(cudaDeviceAttr which) const {
    int value = 0;
    check_cuda(cudaDeviceGetAttribute(&value, which, device_), "querying the device");
    return value;
  }

  batch_job launch(batch_range range, fault* found) {
    // Among ranks, the calls come from other threads than the one that made this.
    check_cuda(make_current(context_), "choosing the context");
    batch_job job = run_.job_for(range);
    job.moments = moments_.at_least(std::min(capacity(), run_.batches) * stride());
    job.first_fault = found;
    job.points = points_;
    job.density.spans = static_cast<const word_span*>(spans_.get());
    job.scales = static_cast<const double*>(scales_.get());
    if (const u64 count = run_.opening_words(range)) job.openings = openings_.at_least(count);
    if (quantiles_) job.quantiles = placed(*quantiles_);

    // While a run adapts it keeps no tally, but has the same kernel.
    const bool may_take_tally = work_.takes_tally || work_.method.adapts;
    const std::pair<u64**, u64> parts[] = {
        {&job.tally_sums.words, job.tally_sums.size()},
        {&job.handed_out, may_take_tally ? 1 : 0},
        {&job.quantiles.counts, quantiles_ ? quantiles_->counts.size() : 0},
        {&job.cells, run_.histogram.cells()},
        {&job.dimensions_drawn, run_.method.points ? 1 : 0},
        {&job.records, run_.record_words(range)}};
    u64 words = 0;
    for (const auto& part : parts) words += part.second;
    u64* next = counters_for(words);
    if (words > 0) {
      check_cuda(cudaMemsetAsync(next, 0, words * sizeof(u64), stream_of(place_)),
                 "clearing the counters");
    }
    for (const auto& [pointer, count] : parts) {
      if (count > 0) *pointer = std::exchange(next, next + count);
    }
    work_.run(job);
    return job;
  }

  u64* counters_for(u64 words) {
    try {
      return counters_.at_least(words);
    } catch (const cuda_error& error) {
      if (run_.how.tally_bins == 0) throw;
      throw cuda_error{"tally_bins: a tally of " + std::to_string(run_.how.tally_bins) +
                       " bins needs " + std::to_string(words * sizeof(u64) >> 20) +
                       " MiB of the GPU: " + error.what()};
    }
  }

  /// The table, with its cells in the GPU's memory.
  quantile_table placed(cell_table& host) {
    quantile_table table = host.view(true);
    table.ends = cell_ends_.at_least(host.ends.size());
    if (std::exchange(placed_shift_, host.shift()) != host.shift()) {
      copy(table.ends, host.ends.data(), host.ends.size());
    }
    return table;
  }

  bool take_counts(cell_table& host, const quantile_table& table, cell_counts& found) const {
    copy(host.ends.data(), table.ends, host.ends.size());
    copy(host.counts.data(), table.counts, host.counts.size());
    wait();
    return host.take(found);
  }

  template <class T>
  std::vector<T> fetch(const T* from, std::size_t count) const {
    std::vector<T> fetched(count);
    copy(fetched.data(), from, count);
    wait();
    return fetched;
  }

  /// A small tally comes in one copy, and of a large one only the rows that were reached.
  [[nodiscard]] tally_sums fetch(const tally_words& words) {
    if (words.bins == 0) return {};
    if (words.bins <= 4096) {
      return tally_sums::taken_from({fetch(words.words, words.size()).data(), words.bins, false});
    }
    was_reached_ = fetch(words.row(tally_words::rows), tally_words::rows);
    return {was_reached_.data(), [&](u32 row) {
              copy(make_room_for(row), words.row(row), words.bins);
              wait();
              return std::exchange(rooms_[row], {});
            }};
  }

  u64* make_room_for(u32 row) {
    if (rooms_[row].empty()) rooms_[row] = os::long_vector<u64>(run_.how.tally_bins);
    return rooms_[row].data();
  }

  template <class T>
  void copy(T* to, const T* from, std::size_t count) const {
    if (count == 0) return;
    check_cuda(cudaMemcpyAsync(to, from, count * sizeof(T), cudaMemcpyDefault, stream_of(place_)),
               "running the samples");
  }

  void wait() const { check_cuda(cudaStreamSynchronize(stream_of(place_)), "running the samples"); }

  on_cuda place_;
  const plan& run_;
  const task& work_;
  int device_ = 0;
  CUctx_st* context_ = nullptr;
  u64 wave_;
  std::optional<portable<sobol_table>> table_;
  device_memory keys_;
  quasi_view points_{};
  device_memory spans_;
  device_memory scales_;
  std::optional<cell_table> quantiles_;
  std::optional<u64> placed_shift_;
  scratch<cell_ends> cell_ends_;
  scratch<double> openings_;
  scratch<double> moments_;
  scratch<u64> counters_;
  scratch<batch_range> nodes_;
  scratch<double> merged_;
  std::vector<u64> was_reached_ = std::vector<u64>(tally_words::rows);  // by the latest range
  std::array<std::vector<u64>, tally_words::rows> rooms_;               // on the host
};

}  // namespace

std::unique_ptr<batch_runner> make_runner(on_cuda place, const plan& run, const task& work) {
  return std::make_unique<cuda_runner>(place, run, work);
}

}  // namespace gridrand::monte_carlo::detail
