// What the adaptive method learns: a map for each axis, and a chance for each cube.
#pragma once

#include <vector>

#include <gridrand/monte_carlo/adaptive_source.hpp>
#include <gridrand/monte_carlo/result.hpp>

namespace gridrand::monte_carlo::detail {

struct pace {
  double eagerness;  // Lepage's alpha, by which the maps move: at 0 they stay
  u64 clipped;       // so many of the greatest samples count as the next one
};

class warp_grid {
 public:
  /// An even one, as fine as iterations of so many samples can fill. They are a power of two.
  warp_grid(u32 dimensions, u64 samples);

  [[nodiscard]] warp_view view() const {
    return {dimensions_, cube_bits_, interval_bits_, spans_.data()};
  }
  [[nodiscard]] const std::vector<word_span>& spans() const { return spans_; }

  /// Learns from the records of an iteration that drew through this grid, and returns its estimate.
  iteration refine(const std::vector<u64>& records, pace step);

 private:
  struct evidence;

  void move_axis(u32 axis, const evidence& seen, double eagerness);
  void share_out_cubes(const evidence& seen);

  u32 dimensions_;
  u32 cube_bits_;
  u32 interval_bits_;
  std::vector<word_span> spans_;
};

}  // namespace gridrand::monte_carlo::detail
