// Where a picture's colour changes, and which side of each change is ink.
#pragma once

#include <opencv2/core.hpp>

#include "common.hpp"

namespace gridrand::cli {

/// What an edge lies between, from the least to the most like writing.
enum edge_kind : u8 {
  uneven,    // shading on both sides, as in a photograph
  one_even,  // a level that holds further out
  stroke     // such a level on both sides of a thin mark
};

/// An edge covers the few pixels on either side of the change.
struct edges {
  cv::Mat1b contrast;  // 0 away from any edge
  cv::Mat1b ink;       // 255 on an edge's dark side
  cv::Mat1b kinds;
};

struct edge_maps {
  edges all;
  edges of_hue;  // as if the picture had one tone
};

edge_maps find_edges(const cv::Mat& colours, const cv::Mat1b& tones);

inline cv::Mat square(int reach) {
  return cv::Mat::ones(2 * reach + 1, 2 * reach + 1, CV_8U);
}

template <class Action>
void for_each_pixel(const cv::Mat& picture, const Action& act) {
  for (int y = 0; y < picture.rows; ++y) {
    for (int x = 0; x < picture.cols; ++x) act(cv::Point{x, y});
  }
}

}  // namespace gridrand::cli
