// Hands batches out and takes their tallies in, in any order. It decides when a run ends, and keeps
// the checkpoint and the progress callback up to date. One thread of rank 0 owns it.
#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "checkpoint.hpp"

namespace gridrand::monte_carlo::detail {

class ledger {
 public:
  /// Resumes from the checkpoint, or writes a first one: a bad path then fails before any work.
  explicit ledger(const plan& run);

  /// Up to `wanted` batches, or nothing while all those before the goal are handed out.
  std::optional<batch_range> assign(u64 wanted);
  void accept(tally piece);

  [[nodiscard]] bool finished() const { return state_.done.range().end == state_.goal; }
  [[nodiscard]] const tally& done() const { return state_.done; }

  /// Saves and reports, whichever is due. Both are, once the run has finished.
  void keep_up();

  /// Saves what is done, for a run that is about to throw something else.
  void salvage() noexcept;

 private:
  using clock = std::chrono::steady_clock;

  void save();

  const plan& run_;
  run_state state_;
  u64 assigned_;
  std::map<u64, tally> waiting_;  // by first batch; no two touch, so they are as few as the ranks
  u64 saved_;
  clock::time_point start_ = clock::now();
  clock::time_point last_save_ = start_;
  clock::time_point last_report_ = start_;
};

}  // namespace gridrand::monte_carlo::detail
