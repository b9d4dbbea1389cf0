#pragma once

#include <chrono>
#include <gridrand/core/types.hpp>

namespace gridrand::cli {

/// One line on standard error, if that is a terminal and the run is long. It leaves no trace.
class progress {
 public:
  progress(u64 total, bool wanted);
  ~progress();
  progress(const progress&) = delete;
  progress& operator=(const progress&) = delete;

  void update(u64 done);

 private:
  using clock = std::chrono::steady_clock;

  double total_;
  bool enabled_;
  bool shown_ = false;
  clock::time_point start_ = clock::now();
  clock::time_point next_ = start_ + std::chrono::milliseconds{500};
};

}  // namespace gridrand::cli
