// Reading an image file whole, or not at all.
#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <functional>
#include <optional>
#include <string>

#include "common.hpp"

namespace gridrand::cli {

struct decoded {
  GdkPixbuf* pixels;  // upright, and the caller's to release; null if memory ran out
  std::optional<std::string> record;
};

decoded decode(const std::string& path, const std::function<void(extent)>& admit);

}  // namespace gridrand::cli
