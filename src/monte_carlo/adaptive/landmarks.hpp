// The samples that the adaptive method remembers, so that a peak once seen is not lost.
//
// Each stands for the space about it, in inverse proportion to how densely all the iterations
// together have sampled there: Cornuet, Marin, Mira and Robert, "Adaptive multiple importance
// sampling" (2012). So one in a region that the proposals neglect stays heavy, and pulls them back.
//
// They are grouped into hills, each about a summit. An early sample's size says how near it fell to
// the top of its peak, and little of the peak's mass, so at first every hill is climbed alike.
#pragma once

#include <functional>
#include <vector>

#include "proposal.hpp"

namespace gridrand::monte_carlo::detail {

class landmarks {
 public:
  /// Appends the place of a sample.
  using locator = std::function<void(u64 sample, places&)>;

  /// For iterations of so many samples.
  landmarks(u32 dimensions, u64 samples);

  /// Keeps some of an iteration's samples. `values` has their first outputs times their weights.
  void add(const proposal& drawn_from, const std::vector<double>& values,
           const std::vector<double>& weights, const locator& locate);

  /// Moves a proposal towards the function. The first call finds the hills. While it `climbs`,
  /// their tops are clipped and they get equal shares.
  void refine(proposal& mixture, bool climbs);

  /// Whether a few of them carry the integral of the function's square.
  [[nodiscard]] bool has_few_carriers() const;

 private:
  /// A total order.
  [[nodiscard]] bool is_higher(u32 mark, u32 other) const {
    return sizes_[mark] != sizes_[other] ? sizes_[mark] > sizes_[other] : mark < other;
  }
  [[nodiscard]] std::vector<double> chances_of(const std::vector<double>& sizes,
                                               const std::vector<double>& weights) const;
  [[nodiscard]] std::vector<std::vector<u32>> hills() const;
  /// A landmark's part in the integral of the function's square, as clipped and over the ceiling.
  [[nodiscard]] double square_of(u32 mark, double ceiling) const;
  void find_summits();
  std::vector<u32> climb();

  double kept_;  // about so many of an iteration's samples, by each of two rules
  places points_;
  std::vector<double> sizes_;        // of the function, with no weight; none is 0
  std::vector<double> copies_;       // how many samples each was kept for
  std::vector<double> densities_;    // the sum of every iteration's
  std::vector<proposal> proposals_;  // of those iterations
  std::vector<u32> summits_;
  double usual_gap_ = 0;       // from a high sample of the exploration to a higher one
  double lowest_ceiling_ = 0;  // at which a hill was last clipped
};

}  // namespace gridrand::monte_carlo::detail
