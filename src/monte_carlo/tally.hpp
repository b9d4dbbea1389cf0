// What a range of batches adds up to.
//
// Moments merge in one fixed binary tree, whoever computes them. A node covers a power of two of
// batches, starts at a multiple of that, and lies within one turn of one replicate. A range is held
// as the largest nodes that fit in it, so its bits do not depend on how it was shared out.
#pragma once

#include <optional>
#include <vector>

#include "plan.hpp"

namespace gridrand::monte_carlo::detail {

/// The largest nodes that cover `range`, of at most `longest` batches, in order.
std::vector<batch_range> nodes_of(const layout& cut, batch_range range, u64 longest = ~u64{0});

class tally {
 public:
  /// Of no batches yet. The plan must outlive it.
  tally(const plan& run, u64 first);

  /// Throws malformed unless the bytes are a tally of this plan.
  tally(const plan& run, reader& in);
  void write(writer& out) const;

  /// Adds the node of `size` batches that comes next.
  void push(u64 size, const double* moments);

  /// Adds the range that comes next.
  void append(const tally& next);

  [[nodiscard]] batch_range range() const { return range_; }
  [[nodiscard]] const std::vector<batch_range>& nodes() const { return nodes_; }
  [[nodiscard]] const double* moments(std::size_t node) const { return &moments_[node * stride()]; }

  /// The first node whose moments are not finite.
  [[nodiscard]] std::optional<batch_range> first_spoiled() const;

  /// Whether each node has as many samples as its batches do.
  [[nodiscard]] bool counts_are_right() const;

  std::vector<u64> cells;  // of the histogram

 private:
  [[nodiscard]] std::size_t stride() const { return moments_size(run_->outputs); }

  const plan* run_;
  batch_range range_;
  std::vector<batch_range> nodes_;
  std::vector<double> moments_;
};

}  // namespace gridrand::monte_carlo::detail
