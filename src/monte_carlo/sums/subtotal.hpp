// What a range of batches adds up to.
//
// Moments merge in one fixed binary tree, whoever computes them. A node covers a power of two of
// batches, starts at a multiple of that, and lies within one turn of one replicate. A range is held
// as the largest nodes that fit in it, so its bits do not depend on how it was shared out. No node
// is longer than a sixteenth of what comes before it, since `reliable` compares the nodes.
#pragma once

#include <vector>

#include "groups.hpp"

namespace gridrand::monte_carlo::detail {

/// The largest nodes that cover `range`, of at most `longest` batches, in order.
std::vector<batch_range> nodes_of(const layout& cut, batch_range range, u64 longest = ~u64{0});

class subtotal {
 public:
  /// Of no batches yet. The plan must outlive it.
  subtotal(const plan& run, u64 first);

  /// Throws malformed unless the bytes are a subtotal of this plan, in that checkpoint format.
  subtotal(const plan& run, reader& in, u64 format = 3);
  void write(writer& out) const;

  /// Adds the node of `size` batches that comes next.
  void push(u64 size, const double* moments);

  /// Adds the range that comes next.
  void append(subtotal&& next);

  /// The moments and the openings of the nodes within `range`, which starts where a node does.
  [[nodiscard]] subtotal part(batch_range range) const;

  /// The moments of all its nodes, merged in order.
  [[nodiscard]] std::vector<double> merged() const;

  /// The moments alone, in nodes as long as whole turns.
  [[nodiscard]] subtotal coarsened() const;

  [[nodiscard]] bool has_coarse_nodes() const { return coarse_end_ > 0; }
  [[nodiscard]] batch_range range() const { return range_; }
  [[nodiscard]] const std::vector<batch_range>& nodes() const { return nodes_; }
  [[nodiscard]] const double* moments(std::size_t node) const { return &moments_[node * stride()]; }

  /// Whether any of its moments is not finite.
  [[nodiscard]] bool is_spoiled() const;

  /// Whether they are the same, with each NaN like any other.
  [[nodiscard]] bool has_moments_of(const subtotal& other) const;

  /// Whether each node has as many samples as its batches do, in a run of so many.
  [[nodiscard]] bool counts_are_right(u64 samples) const;

  std::vector<u64> cells;  // of the histogram
  u64 dimensions_drawn = 0;
  u64 devices = 0;               // the kinds that did it
  std::vector<double> openings;  // NaN if an earlier format had the batch
  exact_sums open;               // what is not yet in a group
  std::vector<u64> records;      // of each sample, while a run adapts

 private:
  [[nodiscard]] std::size_t stride() const { return run_->shape.size(); }

  const plan* run_;
  batch_range range_;
  u64 coarse_end_ = 0;  // the nodes before this batch may be whole turns, as format 1 had them
  std::vector<batch_range> nodes_;
  std::vector<double> moments_;
};

}  // namespace gridrand::monte_carlo::detail
