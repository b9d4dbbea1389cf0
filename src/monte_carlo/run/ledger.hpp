// Hands batches out and takes their subtotals in, in any order. It decides when a run ends, and
// keeps the checkpoint and the progress callback up to date. One thread of rank 0 owns it.
#pragma once

#include <chrono>
#include <map>
#include <optional>

#include "../storage/resume.hpp"
#include "outcome.hpp"

namespace gridrand::monte_carlo::detail {

class ledger {
 public:
  using clock = std::chrono::steady_clock;

  /// Resumes from the checkpoint, or writes a first one: a bad path then fails before any work.
  ledger(const plan& run, const range_runner& take, clock::time_point start = clock::now());

  /// Up to `wanted` batches of one stretch, or nothing while all those before the goal are handed
  /// out.
  std::optional<batch_range> assign(u64 wanted);
  void accept(subtotal piece);

  /// It may finish early, with a revision for its outcome.
  [[nodiscard]] bool finished() const { return revised_ || state_.done.range().end == state_.goal; }
  [[nodiscard]] const subtotal& done() const { return state_.done; }

  /// Of a run that has finished.
  [[nodiscard]] run_outcome outcome() const;

  /// Saves and reports, whichever is due. Both are, once the run has finished.
  void keep_up();

  /// Saves what is done, for a run that is about to throw something else.
  void salvage() noexcept;

 private:
  using pieces = std::map<u64, subtotal>;  // by first batch

  /// No piece reaches over it.
  [[nodiscard]] u64 boundary_after(u64 batch) const;
  [[nodiscard]] u64 savable_end() const;

  void join_with_next(pieces::iterator piece);
  void take(subtotal&& piece);

  /// Revises the plan or moves the goal, if what is done calls for that.
  void look(bool ends_a_stretch);
  void start_again(revision better);
  void save();

  const plan& run_;
  run_state state_;
  std::optional<revision> revised_;
  bool is_resumed_ = false;
  u64 assigned_ = 0;
  pieces waiting_;  // two touch only at a boundary, so they are few
  std::optional<u64> saved_;
  clock::time_point start_;
  clock::time_point last_save_ = clock::now();
  clock::time_point last_report_ = last_save_;
};

}  // namespace gridrand::monte_carlo::detail
