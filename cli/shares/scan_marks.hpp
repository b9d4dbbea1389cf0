// Finding a page in a scan, by its four crosses and its triangle.
#pragma once

#include <opencv2/core.hpp>
#include <optional>
#include <vector>

#include "page_layout.hpp"

namespace gridrand::cli {

/// A scan, seen as the page was drawn: upright, from the front, and in millimetres.
class page_view {
 public:
  /// Nothing if the marks are not there. The view shares the pixels of `tones`.
  static std::optional<page_view> find(const cv::Mat& tones);

  /// The mean tones of an area, as floats, on a grid of the given size.
  [[nodiscard]] cv::Mat sample(const layout::box& area, cv::Size size) const;

  /// The same, on a grid of about `per_mm` samples a millimetre.
  [[nodiscard]] cv::Mat sample(const layout::box& area, double per_mm) const;

  [[nodiscard]] double pixels_per_mm() const { return pixels_per_mm_; }

 private:
  static std::optional<page_view> among(const std::vector<cv::Point2f>& crosses,
                                        const cv::Mat& tones);
  /// The crosses' centres run clockwise from the top left.
  page_view(cv::Mat tones, const std::array<cv::Point2f, 4>& crosses);

  cv::Mat tones_;
  cv::Matx33d to_scan_;
  double pixels_per_mm_;
};

}  // namespace gridrand::cli
