// Makes a request's values on the device that it names, or else on whichever proves the faster.
#pragma once

#include <future>
#include <limits>
#include <memory>

#include "table.hpp"

namespace gridrand::cli {

class device_choice {
 public:
  /// Throws if the device that was asked for is missing.
  explicit device_choice(const request& job);

  /// These two are table's.
  [[nodiscard]] std::size_t capacity() const { return source_->capacity(); }
  std::size_t make(u64 done, u8* out);

 private:
  const request& job_;
  std::unique_ptr<table> source_;
  int chunks_to_time_;
  double seconds_a_value_ = std::numeric_limits<double>::infinity();  // on the CPU, at its best
  std::future<std::unique_ptr<table>> faster_;                        // null if the GPU is not
};

}  // namespace gridrand::cli
