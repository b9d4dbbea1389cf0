// An image file, read whole or not at all, and turned upright.
#pragma once

#include <functional>
#include <opencv2/core.hpp>
#include <optional>
#include <string>

#include "common.hpp"

namespace gridrand::cli {

struct picture {
  bitmap tones;                       // as it looks on white paper: 0 for white and 255 for black
  std::optional<std::string> record;  // the text of a share's record
  bitmap fitted_tones;                // scaled to fit the room, if one was given
};

/// `admit` is told the size before any pixel is decoded or allocated, and may throw.
picture read_picture(const std::string& path, const std::function<void(extent)>& admit,
                     std::optional<extent> room = {});

/// The largest size that fits `room` and keeps the shape.
extent fitted(extent size, extent room);

/// The same pixels, not a copy.
inline cv::Mat as_matrix(const bitmap& pixels) {
  return {static_cast<int>(pixels.height()), static_cast<int>(pixels.width()), CV_8U,
          const_cast<u8*>(pixels.pixels().data())};
}

}  // namespace gridrand::cli
