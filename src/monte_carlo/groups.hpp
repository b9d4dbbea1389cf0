// A tally and quantiles take their errors from the spread of some thirty groups of samples, which
// are independent under every method. A group has a few stretches of batches. A stretch is summed
// in integers, by anyone and in any order, and then added to its group in the order of the run.
#pragma once

#include <future>
#include <vector>

#include "plan.hpp"

namespace gridrand::monte_carlo::detail {

struct cell_count {
  u64 cell;
  u64 count;
};

/// Of the quantile_scale's cells that are not empty, in order.
using cell_counts = std::vector<cell_count>;

void add_counts(cell_counts& sum, const cell_counts& more);

/// Of some batches of one stretch.
struct exact_sums {
  exact_sums() = default;
  exact_sums(const plan& run, reader& in);
  void write(writer& out) const;

  void add(exact_sums&& more);

  /// Moves the counts of a dense array here, and leaves it empty.
  void take_counts(std::vector<u64>& cells);

  cell_counts counts;
  std::vector<u64> planes;  // of the tally; none stands for zeros
};

struct group {
  u64 samples = 0;
  cell_counts counts;
  std::vector<double> bins;
};

class group_sums {
 public:
  explicit group_sums(const plan& run) : run_{&run}, groups_(run.groups()) {}
  group_sums(const plan& run, reader& in);
  void write(writer& out) const;

  /// Takes in the batches from end() up to `last`, which lie in one stretch. Many bins are added on
  /// another thread, while the next stretch runs.
  void close(u64 last, exact_sums&& sums);

  [[nodiscard]] u64 end() const { return end_; }

  /// Those that have samples.
  [[nodiscard]] std::vector<const group*> filled() const;

 private:
  void wait() const;

  const plan* run_;
  std::vector<group> groups_;
  u64 end_ = 0;
  std::shared_future<void> closing_;  // last, since it waits for a thread that uses the rest
};

/// Turns the groups' sums of something into its mean for a sample, and the error of that.
class group_spread {
 public:
  explicit group_spread(const std::vector<const group*>& groups);

  struct estimate {
    double mean;
    double error;  // NaN with one group
  };

  /// `sum_of(i)` is the sum of group i.
  template <class Sums>
  [[nodiscard]] estimate of(const Sums& sum_of) const {
    double total = 0;
    for (std::size_t i = 0; i < shares_.size(); ++i) total += sum_of(i);
    double squares = 0;
    for (std::size_t i = 0; i < shares_.size(); ++i) {
      const double excess = sum_of(i) - shares_[i] * total;
      squares += excess * excess;
    }
    return {total / samples_, lane::sqrt(squares / (1 - concentration_)) / samples_};
  }

  /// Of freedom, that the error has.
  [[nodiscard]] u64 degrees() const;

 private:
  std::vector<double> shares_;
  double samples_ = 0;
  double concentration_ = 0;  // the sum of the shares' squares
};

}  // namespace gridrand::monte_carlo::detail
