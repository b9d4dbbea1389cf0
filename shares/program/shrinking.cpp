#include "shrinking.hpp"

#include <algorithm>
#include <opencv2/imgproc.hpp>
#include <vector>

namespace gridrand::cli {
namespace {

constexpr double most_damage_to_a_mark = 0.6;  // as when type is left with 9 pixels
constexpr double least_mark = 50;              // in pixels; less is dust
constexpr double least_halftone_grain = 0.3;   // dots that stand for greys are not marks

struct damage_count {
  double pixels = 0;
  double ink = 0;
  double changed = 0;

  [[nodiscard]] double rarer() const { return std::min(ink, pixels - ink); }
};

// `part_at(x, y)` is the index of the count that a pixel adds to.
template <class Part>
std::vector<damage_count> count_damage(const bitmap& before, const bitmap& after, int parts,
                                       const Part& part_at) {
  std::vector<damage_count> counts(parts);
  for (std::size_t y = 0; y < before.height(); ++y) {
    const std::size_t row = (2 * y + 1) * after.height() / (2 * before.height());
    for (std::size_t x = 0; x < before.width(); ++x) {
      const std::size_t column = (2 * x + 1) * after.width() / (2 * before.width());
      damage_count& count = counts[part_at(static_cast<int>(x), static_cast<int>(y))];
      ++count.pixels;
      count.ink += before(x, y);
      count.changed += before(x, y) ^ after(column, row);
    }
  }
  return counts;
}

}  // namespace

double damage(const bitmap& before, const bitmap& after) {
  const damage_count whole = count_damage(before, after, 1, [](int, int) { return 0; })[0];
  return whole.changed / whole.rarer();
}

// A mark is a run of edges with a margin, which joins letters into words. The margin is at least a
// pixel of `after`, so an edge that has only moved costs a small part of it.
bool loses_a_mark(const bitmap& before, const bitmap& after, const cv::Mat1b& marks) {
  if (marks.empty() || grain_of(before) > least_halftone_grain) return false;
  const int side = 2 * static_cast<int>(before.width() / after.width() + 3) + 1;
  cv::Mat near_edges;
  cv::morphologyEx(as_matrix(before), near_edges, cv::MORPH_GRADIENT,
                   cv::Mat::ones(side, side, CV_8U));
  cv::Mat1i labels;
  const int parts = cv::connectedComponents(near_edges & marks, labels);
  const auto counts =
      count_damage(before, after, parts, [&](int x, int y) { return labels(y, x); });
  return std::any_of(counts.begin() + 1, counts.end(), [](const damage_count& mark) {
    return mark.rarer() >= least_mark && mark.changed > most_damage_to_a_mark * mark.rarer();
  });
}

}  // namespace gridrand::cli
