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

  /// The text of a share's record, if it has one.
  [[nodiscard]] const std::optional<std::string>& record() const { return record_; }

 private:
  std::shared_ptr<_GdkPixbuf> pixels_;
  std::optional<std::string> record_;
};

}  // namespace gridrand::cli
