// Pictures of a byte a pixel, row by row from the top. Zero is clear and anything else is ink; the
// library writes ink as 1.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <type_traits>
#include <vector>

#include <gridrand/core/types.hpp>

namespace gridrand::shares {

/// Pixels that belong to someone else, on the host or on a GPU.
template <class Byte>
struct basic_view {
  Byte* pixels = nullptr;
  std::size_t width = 0;
  std::size_t height = 0;
  std::size_t stride = 0;  // bytes from one row to the next

  basic_view() = default;
  basic_view(Byte* first, std::size_t across, std::size_t down)
      : basic_view{first, across, down, across} {}
  basic_view(Byte* first, std::size_t across, std::size_t down, std::size_t row_bytes)
      : pixels{first}, width{across}, height{down}, stride{row_bytes} {}
  template <class Writable, class = std::enable_if_t<std::is_same_v<const Writable, Byte>>>
  basic_view(const basic_view<Writable>& other)
      : basic_view{other.pixels, other.width, other.height, other.stride} {}

  [[nodiscard]] GRIDRAND_FN Byte* row(std::size_t y) const { return pixels + y * stride; }

  /// `count` rows, from `first` on.
  [[nodiscard]] basic_view rows(std::size_t first, std::size_t count) const {
    if (first > height || count > height - first) throw std::out_of_range{"no such rows"};
    return {row(first), width, count, stride};
  }
};

using view = basic_view<u8>;
using const_view = basic_view<const u8>;

class bitmap {
 public:
  bitmap() = default;
  /// It starts clear.
  bitmap(std::size_t width, std::size_t height) : width_{width}, height_{height} {
    if (width != 0 && height > SIZE_MAX / width) throw std::length_error{"the bitmap is too large"};
    pixels_.resize(width * height);
  }

  [[nodiscard]] std::size_t width() const { return width_; }
  [[nodiscard]] std::size_t height() const { return height_; }
  [[nodiscard]] const std::vector<u8>& pixels() const { return pixels_; }

  u8& operator()(std::size_t x, std::size_t y) { return pixels_[y * width_ + x]; }
  const u8& operator()(std::size_t x, std::size_t y) const { return pixels_[y * width_ + x]; }

  operator view() & { return {pixels_.data(), width_, height_}; }
  operator const_view() const { return {pixels_.data(), width_, height_}; }

  friend bool operator==(const bitmap& a, const bitmap& b) {
    return a.width_ == b.width_ && a.height_ == b.height_ && a.pixels_ == b.pixels_;
  }
  friend bool operator!=(const bitmap& a, const bitmap& b) { return !(a == b); }

 private:
  std::size_t width_ = 0;
  std::size_t height_ = 0;
  std::vector<u8> pixels_;
};

}  // namespace gridrand::shares
