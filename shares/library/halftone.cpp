#include <algorithm>
#include <array>
#include <cstdlib>
#include <numeric>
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
  std::array<std::size_t, 256> counts{};
  for (std::size_t y = 0; y < tones.height; ++y) {
    for (std::size_t x = 0; x < tones.width; ++x) ++counts[tones.row(y)[x]];
  }
  const std::size_t middle = std::accumulate(&counts[64], &counts[192], std::size_t{0});
  if (middle * 100 > tones.width * tones.height * 15) return false;

  // What a threshold would erase: areas that differ from the ground, yet lie on its side. Looking
  // two pixels each way leaves out the soft edges of strokes.
  const auto ground =
      static_cast<int>(std::max_element(counts.begin(), counts.end()) - counts.begin());
  const auto stands_out = [&](int tone) { return std::abs(tone - ground) >= 28; };
  const auto is_faint = [&](std::size_t x, std::size_t y) {
    return stands_out(tones.row(y)[x]) && tones.row(y)[x] / 128 == ground / 128;
  };
  std::size_t drawn = 0;
  for (int tone = 0; tone < 256; ++tone) drawn += stands_out(tone) ? counts[tone] : 0;
  std::size_t erased = 0;
  for (std::size_t y = 2; y + 2 < tones.height; ++y) {
    for (std::size_t x = 2; x + 2 < tones.width; ++x) {
      erased += is_faint(x, y) && is_faint(x - 2, y) && is_faint(x + 2, y) && is_faint(x, y - 2) &&
                        is_faint(x, y + 2)
                    ? 1
                    : 0;
    }
  }
  if (erased * 100 > drawn * 3) return false;

  // Faint strokes are too thin for that, and may be few beside a heading. Unlike a soft edge they
  // have no ink near them, and unlike noise they go on.
  const auto is_alone = [&](std::size_t x, std::size_t y) {
    for (std::size_t row = y - 2; row <= y + 2; ++row) {
      const u8* const near = tones.row(row) + x - 2;
      if (std::any_of(near, near + 5, [&](u8 tone) { return tone / 128 != ground / 128; }))
        return false;
    }
    return true;
  };
  const auto is_stroke = [&](std::size_t x, std::size_t y) {
    return is_faint(x, y) && is_alone(x, y) &&
           ((is_faint(x, y - 1) && is_faint(x, y + 1) && is_faint(x, y + 2)) ||
            (is_faint(x - 1, y) && is_faint(x + 1, y) && is_faint(x + 2, y)));
  };
  std::size_t strokes = 0;
  for (std::size_t y = 2; y + 2 < tones.height; ++y) {
    for (std::size_t x = 2; x + 2 < tones.width; ++x) strokes += is_stroke(x, y) ? 1 : 0;
  }
  return strokes < 4;
}

}  // namespace gridrand::shares
