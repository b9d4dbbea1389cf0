// A batch_runner that knows its own pace, and names the sample that spoils a range.
#pragma once

#include <functional>

#include "batch_runner.hpp"

namespace gridrand::monte_carlo::detail {

using runner_maker = std::function<std::unique_ptr<batch_runner>(const plan&)>;

class worker {
 public:
  worker(const plan& run, const runner_maker& make);

  /// The batches that it would do in about a tenth of a second, and at least a wave of them.
  [[nodiscard]] u64 wanted() const { return wanted_; }

  /// Throws non_finite_sample, tally_error, or what the function throws. Sums that overflow are
  /// returned as they are.
  subtotal run(batch_range range);

  /// The same for a range of any length.
  subtotal run_any(batch_range range);

 private:
  subtotal run_whole(batch_range range);
  void throw_first_fault(const subtotal& made);

  std::unique_ptr<batch_runner> runner_;
  double seconds_;
  u64 wanted_;
};

}  // namespace gridrand::monte_carlo::detail
