// What the library asks of the loop that headers compile around the user's function.
#pragma once

#include <gridrand/monte_carlo/adaptive_source.hpp>
#include <gridrand/monte_carlo/block_tally.hpp>
#include <gridrand/monte_carlo/fault.hpp>
#include <gridrand/monte_carlo/layout.hpp>
#include <gridrand/monte_carlo/outputs.hpp>
#include <gridrand/monte_carlo/quantile_cells.hpp>

namespace gridrand::monte_carlo::detail {

inline constexpr int most_controls = 16;

/// Moments are an array of doubles: the count, the means, and then sums of products of deviations
/// from the means. Up to 16 outputs have one for each pair: (0, 0), (1, 0), (1, 1), (2, 0) ... More
/// have their squares, and then each control's product with every output.
struct moments_shape {
  int outputs;
  int controls;  // that have products of their own
  array<u8, most_controls> control;

  [[nodiscard]] GRIDRAND_FN bool has_all_pairs() const { return outputs <= most_paired_outputs; }

  [[nodiscard]] GRIDRAND_FN int size() const {
    return 1 + outputs + (has_all_pairs() ? outputs * (outputs + 1) / 2 : outputs * (1 + controls));
  }

  /// Calls action(i, j, where) for each product.
  template <class Action>
  GRIDRAND_FN void for_each_product(const Action& action) const {
    int where = 1 + outputs;
    for (int i = 0; i < outputs; ++i) {
      for (int j = has_all_pairs() ? 0 : i; j <= i; ++j) action(i, j, where++);
    }
    for (int c = 0; c < controls; ++c) {
      for (int i = 0; i < outputs; ++i) action(i, control[c], where++);
    }
  }
};

struct bin_rule {
  int bins;  // 0 for no histogram
  int output;
  double low;
  double high;
  double scale;  // bins a unit

  /// With one for what is below the bins, and one for what is above.
  [[nodiscard]] GRIDRAND_FN int cells() const { return bins == 0 ? 0 : bins + 2; }
};

/// On Sobol points, the error is checked against that of shorter runs. So each replicate's first
/// batch notes its means after a half, a quarter and an eighth of its samples: its *opening*.
inline constexpr int opening_halvings = 3;

/// What taking samples and their moments needs. Its pointers, like batch_job's, are to the memory
/// of whatever runs it, and null for what the run does not keep.
struct bare_job {
  layout cut;
  u64 first;
  u64 end;
  moments_shape shape;
  double* moments;  // of each batch

  quasi_view points;
  u64 first_sequence;  // of replicate 0
  u64* dimensions_drawn;
  double* openings;  // of each batch that has one
};
// nvcc compiles a kernel with a larger parameter differently, and the Asian option loses 2.5%.
static_assert(sizeof(bare_job) <= 128);

struct batch_job : bare_job {
  bin_rule histogram;
  u64* cells;
  int quantile_output;
  double quantile_origin;
  quantile_table quantiles;
  tally_words tally_sums;
  u64* handed_out;       // how many of the batches the warps of a GPU have taken
  const double* scales;  // of each output, before it enters the moments; null if all are 1
  fault* first_fault;    // null unless the job is one batch that is known to be bad

  proposal_view density;
  u64* records;  // of each sample

  int outputs;   // of a call; the moments have as many, unless there are rows
  double* rows;  // of all the run's samples, if it keeps them

  /// Whether anything but the moments is wanted of each call.
  [[nodiscard]] GRIDRAND_FN bool is_watched() const {
    return histogram.bins > 0 || quantiles.ends != nullptr || scales != nullptr ||
           first_fault != nullptr;
  }
};

/// Whether a job that is not watched has a kernel of its own, with nothing in its loop but samples.
GRIDRAND_FN constexpr bool can_run_bare(bool adapts, bool tallies, int outputs) {
  return !adapts && !tallies && outputs <= most_paired_outputs;
}

/// In a GPU's block. A launch has a thread for each batch, though under a tally some take none.
inline constexpr unsigned batch_threads = 128;

/// What a block keeps in shared memory: the histogram, whose counts largest_batch keeps
/// below 2^32, and then a block_tally if there is room.
struct block_counters {
  GRIDRAND_FN explicit block_counters(const batch_job& job)
      : cells{static_cast<u32>(job.histogram.cells())},
        bins{cells + block_tally::words_for(job.tally_sums.bins) <= most_words ? job.tally_sums.bins
                                                                               : 0} {}

  [[nodiscard]] GRIDRAND_FN u32 words() const { return cells + block_tally::words_for(bins); }

  static constexpr u32 most_words = 8192;
  u32 cells;
  u32 bins;  // all of the tally's, or none
};

}  // namespace gridrand::monte_carlo::detail
