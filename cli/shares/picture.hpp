// An image file, decoded and turned upright.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "common.hpp"

struct _GdkPixbuf;  // NOLINT(bugprone-reserved-identifier)

namespace gridrand::cli {

class picture {
 public:
  /// `admit` is told the size before any pixel is decoded or allocated, and may throw.
  picture(const std::string& path, const std::function<void(extent)>& admit);

  [[nodiscard]] extent size() const;

  /// As it looks on white paper: 0 for white and 255 for black.
  [[nodiscard]] bitmap tones() const;

  /// The same at the largest size that fits `room` and keeps the shape.
  [[nodiscard]] bitmap tones_within(extent room) const;

  [[nodiscard]] std::optional<std::string> png_text(const std::string& keyword) const;

 private:
  std::shared_ptr<_GdkPixbuf> pixels_;
};

}  // namespace gridrand::cli
