// A text as a picture.
#pragma once

#include <string>

#include "common.hpp"

namespace gridrand::cli {

/// UTF-8 from a file, or from standard input for "-", without blank lines at its ends.
std::string read_text(const std::string& path);

/// In pixels of the secret. The grain of a stack swallows the strokes of smaller type.
inline constexpr int smallest_clear_type = 14;

struct drawn_text {
  bitmap ink;
  int type = 0;  // 0 if the text overflows
};

/// Wrapped, in the largest type that fits. The picture has the given size whatever the text, so
/// that a share does not tell the text's length. Throws if the text is blank or lacks a glyph.
drawn_text draw_text(const std::string& text, extent size);

}  // namespace gridrand::cli
