// The density that the adaptive method draws from, and how it is fitted to a function.
#pragma once

#include <vector>

#include <gridrand/monte_carlo/adaptive_source.hpp>

namespace gridrand::monte_carlo::detail {

/// Places in the unit cube: for each axis, a word of each place.
using places = std::vector<std::vector<u64>>;

/// How many equal terms would have their sum as concentrated as these do. It is 0 if that sum is 0
/// or is not finite.
double carriers_of(const std::vector<double>& terms);

/// What one channel is fitted to.
struct hill {
  u32 channel;  // whose maps it starts from, unless the proposal is even
  places points;
  /// Each point's part in the integral of the function's square, on a scale that all hills share.
  std::vector<double> squares;
};

class proposal {
 public:
  /// An even one. Its maps will be as fine as iterations of so many samples can tell.
  proposal(u32 dimensions, u64 samples);

  [[nodiscard]] proposal_view view() const {
    return {dimensions_, channels_, interval_bits_, spans_.back().density, spans_.data()};
  }
  [[nodiscard]] const std::vector<word_span>& spans() const { return spans_; }

  /// Adds its density at each point to that point's sum.
  void add_densities(const places& points, std::vector<double>& sums) const;

  /// Gives each hill a channel, and moves its maps towards the least variance, as in Lepage, "A new
  /// algorithm for adaptive multidimensional integration" (1978).
  void refine(const std::vector<hill>& hills, bool shares_equally);

 private:
  double fit(u32 channel, const hill& seen);
  void share_out(const std::vector<double>& mean_squares);

  u32 dimensions_;
  u32 interval_bits_;
  u32 channels_ = 0;
  std::vector<word_span> spans_{{0, ~u64{0}, 1}};  // the last is the even share
};

}  // namespace gridrand::monte_carlo::detail
