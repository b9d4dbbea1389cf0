#pragma once

#include <memory>

#include "../sums/subtotal.hpp"

namespace gridrand::monte_carlo::detail {

/// Runs batches on CPU threads or on a GPU. Any one thread at a time may call it.
class batch_runner {
 public:
  virtual ~batch_runner() = default;

  /// How many batches keep it all busy, and how many it has memory for.
  [[nodiscard]] virtual u64 wave() const = 0;
  [[nodiscard]] virtual u64 capacity() const = 0;

  /// Nothing if the cells of the quantiles were too fine, or lanes failed. The next call does
  /// better.
  virtual std::optional<subtotal> run(batch_range range) = 0;

  /// Runs one batch again, and looks at each sample.
  virtual fault inspect(u64 batch) = 0;
};

/// The plan and the task must outlive it.
std::unique_ptr<batch_runner> make_runner(on_cpu place, const plan& run, const task& work);
std::unique_ptr<batch_runner> make_runner(on_cuda place, const plan& run, const task& work);

}  // namespace gridrand::monte_carlo::detail
