#include <algorithm>

#include <gridrand/fill/device_sobol_table.hpp>
#include <gridrand/fill/kernels/start.cuh>

#include "../fill/cpu/float_mode.hpp"
#include "back_end.hpp"
#include "moments.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr u64 buffer_doubles = u64{1} << 23;
constexpr u64 longest_device_node = 4096;  // the host merges those above
constexpr unsigned merge_threads = 256;

/// A block merges the batches of one node in place, and writes the node's moments to `merged`.
__global__ void merge_nodes(const batch_range* nodes, double* moments, int outputs,
                            double* merged) {
  const int stride = moments_size(outputs);
  double* const batches = moments + (nodes[blockIdx.x].first - nodes[0].first) * stride;
  const u32 size = low_word(nodes[blockIdx.x].end - nodes[blockIdx.x].first);
  for (u32 half = 1; half < size; half *= 2) {
    for (u32 i = threadIdx.x * 2 * half; i < size; i += merge_threads * 2 * half) {
      merge_moments(batches + i * stride, batches + (i + half) * stride, outputs);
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

class cuda_back_end : public back_end {
 public:
  cuda_back_end(on_cuda place, const plan& run, const task& work)
      : place_{place}, run_{run}, work_{work} {
    check_cuda(cudaGetDevice(&device_), "finding the current device");
    wait();  // cudaStreamPerThread is another stream on the threads that may call later
    wave_ = attribute(cudaDevAttrMultiProcessorCount) *
            attribute(cudaDevAttrMaxThreadsPerMultiProcessor);
    if (const auto& method = run.method.points) {
      const quasi_tables tables{*method, 0, method->replicates};
      keys_ = device_copy(tables.keys().data(), tables.keys().size() * sizeof(key_block));
      points_ = {table_.emplace(tables.table()), static_cast<const key_block*>(keys_.get())};
    }
  }

  [[nodiscard]] u64 wave() const override { return wave_; }
  [[nodiscard]] u64 capacity() const override { return std::max(wave_, buffer_doubles / stride()); }

  tally run(batch_range range) override {
    const batch_job job = launch(range, nullptr);
    const std::vector<batch_range> nodes = nodes_of(run_.cut, range, longest_device_node);
    // Room for the usual worst, so that later ranges need not wait for an allocation.
    const std::size_t room = std::max<std::size_t>(nodes.size(), 1024);
    batch_range* device_nodes = nodes_.at_least(room);
    double* device_merged = merged_.at_least(room * stride());
    copy(device_nodes, nodes.data(), nodes.size());
    start(merge_nodes, place_, nodes.size(), merge_threads, device_nodes, job.moments, run_.outputs,
          device_merged);

    tally made{run_, range.first};
    std::vector<double> merged(nodes.size() * stride());
    copy(merged.data(), device_merged, merged.size());
    copy(made.cells.data(), job.cells, made.cells.size());
    wait();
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
  [[nodiscard]] u64 stride() const { return moments_size(run_.outputs); }

  [[nodiscard]] u64 attribute(cudaDeviceAttr which) const {
    int value = 0;
    check_cuda(cudaDeviceGetAttribute(&value, which, device_), "querying the device");
    return value;
  }

  batch_job launch(batch_range range, fault* found) {
    // Among ranks, the calls come from other threads than the one that chose the device.
    check_cuda(cudaSetDevice(device_), "choosing the device");
    const std::size_t cells = run_.histogram.cells();
    const batch_job job{
        run_.cut,       range.first,
        range.end,      moments_.at_least(std::min(capacity(), run_.batches) * stride()),
        run_.histogram, cells_.at_least(cells),
        found,          points_};
    if (cells > 0) {
      check_cuda(cudaMemsetAsync(job.cells, 0, cells * sizeof(u64), place_.stream),
                 "clearing a histogram");
    }
    work_.run(job);
    return job;
  }

  template <class T>
  void copy(T* to, const T* from, std::size_t count) const {
    if (count == 0) return;
    check_cuda(cudaMemcpyAsync(to, from, count * sizeof(T), cudaMemcpyDefault, place_.stream),
               "running the samples");
  }

  void wait() const { check_cuda(cudaStreamSynchronize(place_.stream), "running the samples"); }

  on_cuda place_;
  const plan& run_;
  const task& work_;
  int device_ = 0;
  u64 wave_;
  std::optional<device_sobol_table> table_;
  device_memory keys_;
  quasi_view points_{};
  scratch<double> moments_;
  scratch<u64> cells_;
  scratch<batch_range> nodes_;
  scratch<double> merged_;
};

}  // namespace

std::unique_ptr<back_end> make_back_end(on_cuda place, const plan& run, const task& work) {
  return std::make_unique<cuda_back_end>(place, run, work);
}

}  // namespace gridrand::monte_carlo::detail
