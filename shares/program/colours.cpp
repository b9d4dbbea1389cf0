#include "colours.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <opencv2/imgproc.hpp>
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
  const bool grows = wanted.width > colours.cols || wanted.height > colours.rows;
  const int method = grows ? cv::INTER_LINEAR : cv::INTER_AREA;
  cv::Mat result;
  if (colours.channels() == 4) {
    cv::Mat premultiplied;
    cv::cvtColor(colours, premultiplied, cv::COLOR_RGBA2mRGBA);
    cv::resize(premultiplied, premultiplied, wanted, 0, 0, method);
    cv::cvtColor(premultiplied, result, cv::COLOR_mRGBA2RGBA);
  } else {
    cv::resize(colours, result, wanted, 0, 0, method);
  }
  return result;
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
