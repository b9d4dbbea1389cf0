#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <string>
#include <string_view>

namespace gridrand::cli {

/// A user's text for a message, with what a terminal would not show escaped. That is fmt's `{:?}`,
/// which its version 8 has only for the items of a list, and only for whole characters of UTF-8.
inline std::string in_quotes(std::string_view text) {
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto lead = static_cast<unsigned char>(text[0]);
    const std::size_t size = lead < 0x80 ? 1 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    const bool is_whole = size <= text.size() && (lead & 0xC0) != 0x80 && lead < 0xF8 &&
                          std::all_of(text.begin() + 1, text.begin() + size,
                                      [](char next) { return (next & 0xC0) == 0x80; });
    if (is_whole) {
      const std::string list = fmt::format("{}", std::array{text.substr(0, size)});
      quoted.append(list, 2, list.size() - 4);
    } else {
      quoted += fmt::format("\\x{:02x}", lead);
    }
    text.remove_prefix(is_whole ? size : 1);
  }
  return quoted + '"';
}

}  // namespace gridrand::cli
