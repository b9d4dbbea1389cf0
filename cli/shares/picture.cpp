#include "picture.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cmath>

#include "decode.hpp"

namespace gridrand::cli {
namespace {

std::shared_ptr<GdkPixbuf> kept(GdkPixbuf* pixels) {
  if (pixels == nullptr) throw std::runtime_error{"there is not enough memory for the picture"};
  return {pixels, g_object_unref};
}

bitmap tones_of(const GdkPixbuf* pixels) {
  bitmap result(gdk_pixbuf_get_width(pixels), gdk_pixbuf_get_height(pixels));
  const shares::view tones = result;
  const int channels = gdk_pixbuf_get_n_channels(pixels);
  for (std::size_t y = 0; y < tones.height; ++y) {
    const u8* pixel = gdk_pixbuf_read_pixels(pixels) + y * gdk_pixbuf_get_rowstride(pixels);
    for (std::size_t x = 0; x < tones.width; ++x, pixel += channels) {
      const int darkness = 255'000 - (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]);  // BT.601
      const int opacity = channels == 4 ? pixel[3] : 255;
      tones.row(y)[x] = static_cast<u8>((darkness * opacity + 127'500) / 255'000);
    }
  }
  return result;
}

}  // namespace

picture::picture(const std::string& path, const std::function<void(extent)>& admit) {
  const decoded file = decode(path, admit);
  pixels_ = kept(file.pixels);
  record_ = file.record;
}

extent picture::size() const {
  return {static_cast<std::size_t>(gdk_pixbuf_get_width(pixels_.get())),
          static_cast<std::size_t>(gdk_pixbuf_get_height(pixels_.get()))};
}

bitmap picture::tones() const {
  return tones_of(pixels_.get());
}

bitmap picture::tones_within(extent room) const {
  const auto ratio = [](std::size_t a, std::size_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  const double scale = std::min(ratio(room.width, size().width), ratio(room.height, size().height));
  const auto scaled = [&](std::size_t length) {
    return std::max(1, static_cast<int>(std::lround(static_cast<double>(length) * scale)));
  };
  return tones_of(kept(gdk_pixbuf_scale_simple(pixels_.get(), scaled(size().width),
                                               scaled(size().height), GDK_INTERP_BILINEAR))
                      .get());
}

}  // namespace gridrand::cli
