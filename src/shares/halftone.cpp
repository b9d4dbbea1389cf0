#include <algorithm>
#include <utility>

#include <gridrand/shares/halftone.hpp>

namespace gridrand::shares {

bitmap threshold(const_view tones) {
  bitmap result{tones.width, tones.height};
  const view ink = result;
  for (std::size_t y = 0; y < tones.height; ++y) {
    std::transform(tones.row(y), tones.row(y) + tones.width, ink.row(y),
                   [](u8 tone) { return tone / 128; });
  }
  return result;
}

bitmap dither(const_view tones) {
  constexpr int scale = 256;  // errors are kept to this fraction of a tone
  bitmap ink{tones.width, tones.height};
  // Each has a spare cell at both ends.
  std::vector<int> here(tones.width + 2);
  std::vector<int> below(tones.width + 2);
  for (std::size_t y = 0; y < tones.height; ++y) {
    const bool forward = y % 2 == 0;
    for (std::size_t i = 0; i < tones.width; ++i) {
      const std::size_t x = forward ? i : tones.width - 1 - i;
      const std::size_t ahead = forward ? x + 2 : x;
      const std::size_t behind = forward ? x : x + 2;
      const int wanted = tones.row(y)[x] * scale + here[x + 1];
      ink(x, y) = wanted >= 128 * scale ? 1 : 0;
      const int error = wanted - ink(x, y) * 255 * scale;
      here[ahead] += error * 7 / 16;
      below[behind] += error * 3 / 16;
      below[x + 1] += error * 5 / 16;
      below[ahead] += error / 16;
    }
    std::swap(here, below);
    std::fill(below.begin(), below.end(), 0);
  }
  return ink;
}

bool is_line_art(const_view tones) {
  std::size_t middle = 0;
  for (std::size_t y = 0; y < tones.height; ++y) {
    middle += std::count_if(tones.row(y), tones.row(y) + tones.width,
                            [](u8 tone) { return tone >= 64 && tone < 192; });
  }
  return middle * 100 <= tones.width * tones.height * 15;
}

}  // namespace gridrand::shares
