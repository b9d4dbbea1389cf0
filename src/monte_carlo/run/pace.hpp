// Chooses between a function's scalar loop and its lanes, by timing both. Lanes nearly always win,
// but not with few batches, nor if they seldom take the same branch. No value depends on the
// choice.
#pragma once

#include <atomic>
#include <mutex>

#include "batch_runner.hpp"

namespace gridrand::monte_carlo::detail {

class pace {
 public:
  using way = std::function<void(const batch_job&)>;
  using doer = std::function<double(batch_range, const way&)>;  // gives the seconds it took

  explicit pace(const task& work, u64 threads = 1)
      : work_{work},
        wait_{work.seconds_before_lanes * static_cast<double>(threads)},
        width_(work.run_in_lanes ? work.lanes : 1) {}

  /// How many batches a thread can run at once. It falls to 1 if the lanes throw.
  [[nodiscard]] u64 width() const { return width_; }

  /// Has `do_part` run the range, in one part or more. Many threads may call it at once.
  void run(batch_range range, const doer& do_part);

 private:
  struct choice {
    bool is_in_lanes;
    u64 batches;
  };

  choice choose(u64 batches);

  const task& work_;
  double wait_;  // in seconds, over all threads
  std::atomic<u64> width_;
  // In seconds. Other programs hold long parts up more than short ones, and lanes run the long
  // ones. So the lanes' best time stands against the scalar loop's mean.
  double scalar_time_ = 0;
  double scalar_batches_ = 0;
  double lanes_time_ = 0;
  double lanes_best_ = 0;  // for a batch
  int lanes_parts_ = 0;
  std::mutex guard_;
};

}  // namespace gridrand::monte_carlo::detail
