// What an image file's outer structure tells, and GraphicsMagick does not.
#pragma once

#include <string_view>

namespace gridrand::cli {

/// GraphicsMagick's name for the format. Only formats that it decodes in memory are named: for
/// others it would write a temporary file or start a program. Those cause an error that says what
/// to do.
const char* image_format(std::string_view start);

/// The contents of a PNG's eXIf chunk, or nothing.
std::string_view exif_of_png(std::string_view file);

/// Whether a JPEG's segments lead to its end marker.
bool jpeg_is_whole(std::string_view file);

}  // namespace gridrand::cli
