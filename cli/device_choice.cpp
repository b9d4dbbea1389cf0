// A run starts on the CPU. If its first chunks show that it will be long, another thread starts
// CUDA and times the GPU, while the CPU goes on.
#include "device_choice.hpp"

#include <algorithm>
#include <chrono>

namespace gridrand::cli {
namespace {

constexpr int timed_chunks = 3;
// Several times what it takes to start and to stop CUDA.
constexpr double seconds_worth_a_gpu = 2;
// Each column of each chunk costs a launch, so with more the trial itself could be long.
constexpr u64 most_columns_for_gpu = 64;

/// Makes a chunk, lowers `seconds_a_value` to its time, and returns its length.
std::size_t make_timed(table& source, u64 done, u8* out, double& seconds_a_value) {
  const auto start = std::chrono::steady_clock::now();
  const std::size_t count = source.make(done, out);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  seconds_a_value = std::min(seconds_a_value, taken.count() / static_cast<double>(count));
  return count;
}

std::unique_ptr<table> gpu_if_faster(const request& job, double seconds_on_cpu) {
  try {
    auto gpu = std::make_unique<table>(job, device::cuda);
    std::vector<u8> discarded(gpu->capacity() * job.type.bytes);
    double seconds = seconds_on_cpu;
    for (int i = 0; i < timed_chunks; ++i) make_timed(*gpu, 0, discarded.data(), seconds);
    return seconds < seconds_on_cpu ? std::move(gpu) : nullptr;
  } catch (const cuda_error&) {
    return nullptr;
  }
}

bool may_move_to_gpu(const request& job) {
  return job.where == device::automatic &&
         (job.law.row_width || job.width() <= most_columns_for_gpu);
}

}  // namespace

device_choice::device_choice(const request& job)
    : job_{job},
      source_{std::make_unique<table>(job, job.where)},
      chunks_to_time_{may_move_to_gpu(job) ? timed_chunks : 0} {}

std::size_t device_choice::make(u64 done, u8* out) {
  if (faster_.valid() && faster_.wait_for(std::chrono::seconds{0}) == std::future_status::ready) {
    if (auto gpu = faster_.get()) source_ = std::move(gpu);
  }
  if (chunks_to_time_ == 0) return source_->make(done, out);

  const std::size_t count = make_timed(*source_, done, out, seconds_a_value_);
  const double seconds_left = seconds_a_value_ * static_cast<double>(job_.values() - done - count);
  if (--chunks_to_time_ == 0 && seconds_left > seconds_worth_a_gpu) {
    faster_ = std::async(std::launch::async, gpu_if_faster, std::cref(job_), seconds_a_value_);
  }
  return count;
}

}  // namespace gridrand::cli
