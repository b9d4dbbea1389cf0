// An image file, read whole or not at all, and turned upright.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "colours.hpp"

namespace gridrand::cli {

/// Is told a size before any pixel of it is decoded or allocated, and may throw.
using size_check = std::function<void(extent)>;

/// The colours of a file's one picture. Throws if it has several.
cv::Mat read_picture(const std::string& path, const size_check& admit);

struct file_page {
  std::string name;  // the path, with the page's number if the file has several
  bitmap tones;
  std::optional<std::string> record;  // the text of a share's record
  double pixel_shape = 1;             // a pixel's width over its height
  bool is_rendered = false;           // from a PDF, so its pixels are not those of any share
};

/// Hands over each page of an image file or a PDF in turn. Throws if there are more than a set has.
void read_pages(const std::string& path, const size_check& admit,
                const std::function<void(const file_page&)>& take);

}  // namespace gridrand::cli
