#include "colours.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <vector>

namespace gridrand::cli {

bitmap tones_of(const cv::Mat& colours) {
  const int channels = colours.channels();
  bitmap tones(colours.cols, colours.rows);
  for (int y = 0; y < colours.rows; ++y) {
    const u8* pixel = colours.ptr(y);
    for (int x = 0; x < colours.cols; ++x, pixel += channels) {
      const int darkness = 255'000 - (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]);  // BT.601
      const int opacity = channels == 4 ? pixel[3] : 255;
      tones(x, y) = static_cast<u8>((darkness * opacity + 127'500) / 255'000);
    }
  }
  return tones;
}

cv::Mat scaled(const cv::Mat& colours, extent size) {
  const cv::Size wanted(static_cast<int>(size.width), static_cast<int>(size.height));
  const auto whole =
      owned(gdk_pixbuf_new_from_data(colours.data, GDK_COLORSPACE_RGB, colours.channels() == 4, 8,
                                     colours.cols, colours.rows, static_cast<int>(colours.step[0]),
                                     nullptr, nullptr),
            g_object_unref);
  const auto result =
      owned(gdk_pixbuf_scale_simple(whole.get(), wanted.width, wanted.height, GDK_INTERP_BILINEAR),
            g_object_unref);
  if (!result) throw std::bad_alloc{};
  return cv::Mat(wanted, colours.type(), gdk_pixbuf_get_pixels(result.get()),
                 gdk_pixbuf_get_rowstride(result.get()))
      .clone();
}

extent fitted(extent size, extent room) {
  const auto ratio = [](std::size_t a, std::size_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  const double scale = std::min(ratio(room.width, size.width), ratio(room.height, size.height));
  const auto fit = [&](std::size_t length) {
    return std::max<std::size_t>(1, std::lround(static_cast<double>(length) * scale));
  };
  return {fit(size.width), fit(size.height)};
}

bool is_black_and_white(const bitmap& tones) {
  return std::all_of(tones.pixels().begin(), tones.pixels().end(),
                     [](u8 tone) { return tone == 0 || tone == 255; });
}

double grain_of(const bitmap& ink) {
  const std::vector<u8>& cells = ink.pixels();
  const u64 changes = std::inner_product(cells.begin() + 1, cells.end(), cells.begin(), u64{0},
                                         std::plus<>{}, std::not_equal_to<>{});
  return static_cast<double>(changes) / static_cast<double>(cells.size());
}

}  // namespace gridrand::cli
