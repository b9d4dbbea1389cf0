#pragma once

#include <memory>

#include "tally.hpp"

namespace gridrand::monte_carlo::detail {

/// Runs batches on CPU threads or on a GPU. Any one thread at a time may call it.
class back_end {
 public:
  virtual ~back_end() = default;

  /// How many batches keep it all busy, and how many it has memory for.
  [[nodiscard]] virtual u64 wave() const = 0;
  [[nodiscard]] virtual u64 capacity() const = 0;

  virtual tally run(batch_range range) = 0;

  /// Runs one batch again, and looks at each sample.
  virtual fault inspect(u64 batch) = 0;
};

/// The plan and the task must outlive it.
std::unique_ptr<back_end> make_back_end(on_cpu place, const plan& run, const task& work);
std::unique_ptr<back_end> make_back_end(on_cuda place, const plan& run, const task& work);

}  // namespace gridrand::monte_carlo::detail
