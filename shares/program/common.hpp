// The limits and small helpers of the image commands.
#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <gridrand/shares.hpp>
#include <memory>
#include <stdexcept>
#include <string>
#include <utility>

#include "../../cli/in_quotes.hpp"

namespace gridrand::cli {

using shares::bitmap;

inline constexpr u64 most_picture_pixels = 250'000'000;
inline constexpr u64 most_share_pixels = 500'000'000;
inline constexpr u64 longest_side = 1'000'000;  // libpng's readers stop there

/// The PNG text chunk that holds a share's record.
inline constexpr const char* record_keyword = "gridrand-share";

struct extent {
  std::size_t width;
  std::size_t height;

  [[nodiscard]] extent times(std::size_t factor) const { return {width * factor, height * factor}; }
  [[nodiscard]] std::string text() const { return fmt::format("{}x{}", width, height); }
  [[nodiscard]] bool holds(extent other) const {
    return other.width <= width && other.height <= height;
  }
};

inline extent extent_of(shares::const_view picture) {
  return {picture.width, picture.height};
}

template <class... Arguments>
[[noreturn]] void refuse(fmt::format_string<Arguments...> text, Arguments&&... arguments) {
  throw std::runtime_error{fmt::format(text, std::forward<Arguments>(arguments)...)};
}

/// `subject` ends in a verb: "the shares would be".
inline void require_within(u64 most_pixels, extent size, const std::string& subject) {
  if (extent{longest_side, longest_side}.holds(size) && size.width * size.height <= most_pixels) {
    return;
  }
  throw std::runtime_error{
      fmt::format("{} {} pixels; the limit is {} million in all and {} along a side", subject,
                  size.text(), most_pixels / 1'000'000, longest_side)};
}

inline bool same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  std::error_code unknown;
  return std::filesystem::equivalent(a, b, unknown);
}

inline void warn(const std::string& text) {
  std::fprintf(stderr, "gridrand: warning: %s\n", text.c_str());
}

/// Owns an object of a C library.
template <class T, class Release>
std::unique_ptr<T, Release*> owned(T* object, Release* release) {
  return {object, release};
}

}  // namespace gridrand::cli
