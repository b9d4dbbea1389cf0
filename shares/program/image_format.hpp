// What an image file's outer structure tells, and GraphicsMagick does not.
#pragma once

#include <string>
#include <string_view>

namespace gridrand::cli {

std::string advice_to_convert(const char* format);

/// "PDF", or GraphicsMagick's name for a format that it decodes in memory. For others it would
/// write a temporary file or start a program. Those cause an error that says what to do.
const char* image_format(std::string_view start);

/// The contents of a PNG's first chunk of that type, or nothing.
std::string_view chunk_of_png(std::string_view file, std::string_view type);

/// Whether a JPEG's segments lead to its end marker.
bool jpeg_is_whole(std::string_view file);

}  // namespace gridrand::cli
