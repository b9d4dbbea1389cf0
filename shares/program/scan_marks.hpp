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
  /// Nothing if the marks are not there. `pixel_shape` is a pixel's width over its height. The view
  /// may share the pixels of `tones`.
  /// Where a cross lies off the glass, two opposite ones place the page if `confirms` agrees.
  static std::optional<page_view> find(cv::Mat tones, double pixel_shape,
                                       bool (*confirms)(const page_view&));

  /// The mean tones of an area, as floats, on a grid of the given size.
  [[nodiscard]] cv::Mat sample(const layout::box& area, cv::Size size) const;

  /// The same, on a grid of about `per_mm` samples a millimetre.
  [[nodiscard]] cv::Mat sample(const layout::box& area, double per_mm) const;

  [[nodiscard]] double pixels_per_mm() const { return pixels_per_mm_; }

 private:
  static std::optional<page_view> among(const std::vector<cv::Point2f>& crosses,
                                        const cv::Mat& tones);
  static std::vector<page_view> by_a_diagonal(const std::vector<cv::Point2f>& crosses,
                                              const cv::Mat& tones);
  /// The crosses' centres run clockwise from the top left.
  page_view(cv::Mat tones, const std::array<cv::Point2f, 4>& crosses);

  cv::Mat tones_;
  cv::Matx33d to_scan_;
  double pixels_per_mm_;
};

}  // namespace gridrand::cli
