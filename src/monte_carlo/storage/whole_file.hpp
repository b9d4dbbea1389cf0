// Files that are read and replaced whole. Both functions throw std::system_error.
#pragma once

#include <string>
#include <string_view>

namespace gridrand::monte_carlo::detail {

/// Empty unless it is a regular file of a plausible size that begins with `start`.
std::string read_file(const std::string& name, std::string_view start);

/// At every moment the file is the old bytes or the new ones, whole.
void replace_file(const std::string& name, std::string_view bytes);

}  // namespace gridrand::monte_carlo::detail
