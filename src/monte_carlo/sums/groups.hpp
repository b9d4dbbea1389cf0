// A tally and quantiles take their errors from the spread of some thirty groups of samples, which
// are independent under every method. A group has a few stretches of batches. A stretch is summed
// in integers, by anyone and in any order, and then added to its group in the order of the run.
#pragma once

#include <array>
#include <future>
#include <vector>

#include "../plan/plan.hpp"
#include "cell_counts.hpp"
#include "tally_sums.hpp"

namespace gridrand::monte_carlo::detail {

/// Of some batches of one stretch.
struct exact_sums {
  exact_sums() = default;
  exact_sums(const plan& run, reader& in) : counts{in}, tally{run.how.tally_bins, in} {}
  void write(writer& out) const;

  void add(exact_sums&& more);

  cell_counts counts;
  tally_sums tally;
};

/// A sum over so many samples is kept in units of 2 to this power. It is then near their mean, and
/// a double holds it whenever one holds that.
inline int exponent_for(u64 samples) {
  return samples == 0 ? 0 : 64 - __builtin_clzll(samples);
}

struct group {
  u64 samples = 0;
  cell_counts counts;
  std::vector<double> bins;  // their sums, in the units of exponent_for(samples)
};

/// Batches in a row that belong to one group.
struct stretch {
  u64 group;
  u64 end;
};

class group_sums {
 public:
  explicit group_sums(const plan& run) : run_{&run}, groups_(run.groups()) {}
  group_sums(const plan& run, reader& in);
  group_sums(group_sums&&) = default;  // a copy would miss the stretch that is being added
  group_sums& operator=(group_sums&&) = default;
  void write(writer& out) const;

  /// For a batch from end() on. A run without groups is one stretch.
  [[nodiscard]] stretch stretch_at(u64 batch) const;

  /// Takes in the batches from end() up to `last`, as one stretch. Many bins are added on another
  /// thread, while the next stretch runs.
  void close(u64 last, exact_sums&& sums);

  /// For a run whose end has moved: it shares out the batches from end() on.
  void share_out_the_rest() { origin_ = end_; }

  [[nodiscard]] u64 end() const { return end_; }

  /// Those that have samples.
  [[nodiscard]] std::vector<const group*> filled() const;

  [[nodiscard]] const cell_counts& all_counts() const { return all_counts_; }

  /// On Sobol points, each bin's error as the earlier rounds predict it at best. Else empty.
  [[nodiscard]] const std::vector<double>& error_floors() const { return error_floors_; }

 private:
  void wait() const;
  void lower_error_floors();

  const plan* run_;
  std::vector<group> groups_;
  cell_counts all_counts_;
  std::vector<double> error_floors_;
  u64 origin_ = 0;
  u64 end_ = 0;
  std::shared_future<void> closing_;  // last, since it waits for a thread that uses the rest
};

/// Turns the groups' sums of something into its mean for a sample, and the error of that.
class group_spread {
 public:
  explicit group_spread(const std::vector<const group*>& groups);

  struct estimate {
    double mean;
    double error;     // NaN with one group
    double skewness;  // of the groups
  };

  /// `sums` has one for each group, in units of 2^exponent().
  [[nodiscard]] estimate of(const std::vector<double>& sums) const;

  /// The same for several things at once, which vectorizes. row_of(group) gives their
  /// sums, and a factor for them.
  template <std::size_t Things, class RowOf>
  [[nodiscard]] std::array<estimate, Things> of_each(const RowOf& row_of) const;

  [[nodiscard]] int exponent() const { return exponent_; }

  /// Of freedom, that the error has.
  [[nodiscard]] u64 degrees() const;

 private:
  std::vector<double> shares_;
  int exponent_;
  double samples_;            // in the same units
  double concentration_ = 0;  // the sum of the shares' squares
};

/// Calls action(bin, estimate) for each bin of the tally, on several threads for a GPU's many.
void for_each_bin(const plan& run, const std::vector<const group*>& groups,
                  const std::function<void(u64, const group_spread::estimate&)>& action);

}  // namespace gridrand::monte_carlo::detail
