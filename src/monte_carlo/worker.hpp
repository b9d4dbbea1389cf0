// A back end that knows its own pace, and names the sample that spoils a range.
#pragma once

#include <functional>

#include "back_end.hpp"

namespace gridrand::monte_carlo::detail {

using back_end_maker = std::function<std::unique_ptr<back_end>(const plan&)>;

class worker {
 public:
  worker(const plan& run, const back_end_maker& make);

  /// The batches that it would do in about a tenth of a second, and at least a wave of them.
  [[nodiscard]] u64 wanted() const { return wanted_; }

  /// Throws non_finite_sample, std::overflow_error, or what the function throws.
  tally run(batch_range range);

 private:
  [[noreturn]] void report(batch_range spoiled);

  std::unique_ptr<back_end> back_end_;
  double seconds_;
  u64 wanted_;
};

}  // namespace gridrand::monte_carlo::detail
