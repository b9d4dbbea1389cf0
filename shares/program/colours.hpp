// Pictures in memory. Colours are a matrix of RGB or RGBA bytes. Tones are how they look on white
// paper: 0 for white and 255 for black.
#pragma once

#include <opencv2/core.hpp>

#include "common.hpp"

namespace gridrand::cli {

bitmap tones_of(const cv::Mat& colours);

/// Shrinks by the mean over each new pixel's area, and enlarges bilinearly. A colour counts by its
/// opacity, so that of a clear pixel never shows.
cv::Mat scaled(const cv::Mat& colours, extent size);

/// The largest size that fits `room` and keeps the shape.
extent fitted(extent size, extent room);

bool is_black_and_white(const bitmap& tones);

/// The share of pixels that differ from the one before.
double grain_of(const bitmap& ink);

/// The same pixels, not a copy.
inline cv::Mat as_matrix(const bitmap& pixels) {
  return {static_cast<int>(pixels.height()), static_cast<int>(pixels.width()), CV_8U,
          const_cast<u8*>(pixels.pixels().data())};
}

}  // namespace gridrand::cli
