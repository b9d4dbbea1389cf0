#include "picture.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <exception>
#include <fstream>
#include <system_error>

namespace gridrand::cli {
namespace {

// Feeds a file to gdk-pixbuf. Its one-call readers cannot be stopped at the header, and they pass
// off most files that are cut short as whole.
class decoder {
 public:
  decoder(const std::string& path, const std::function<void(extent)>& admit)
      : preface_{fmt::format("cannot read {:?}", path)},
        file_{path, std::ios::binary},
        admit_{admit} {
    check_file(file_.is_open());
    loader_.reset(gdk_pixbuf_loader_new(), [](GdkPixbufLoader* loader) {
      g_signal_handlers_disconnect_matched(loader, G_SIGNAL_MATCH_FUNC, 0, 0, nullptr,
                                           reinterpret_cast<void*>(on_size), nullptr);
      gdk_pixbuf_loader_close(loader, nullptr);
      g_object_unref(loader);
    });
    g_signal_connect(loader_.get(), "size-prepared", G_CALLBACK(on_size), this);
    g_signal_connect(loader_.get(), "area-updated", G_CALLBACK(on_rows), this);
  }

  GdkPixbuf* upright() {
    std::string bytes;  // the last three of one piece stay in front of the next
    bool has_png_end = false;
    for (std::string piece(std::size_t{1} << 16, '\0'); !file_.eof();) {
      file_.read(piece.data(), static_cast<std::streamsize>(piece.size()));
      check_file(!file_.bad());
      const auto count = static_cast<std::size_t>(file_.gcount());
      bytes = bytes.substr(bytes.size() - std::min<std::size_t>(bytes.size(), 3))
                  .append(piece, 0, count);
      has_png_end = has_png_end || bytes.find("IEND") != std::string::npos;
      check(gdk_pixbuf_loader_write(loader_.get(), reinterpret_cast<const guchar*>(piece.data()),
                                    count, &error_));
    }
    if (bytes.empty()) fail("it is empty");
    const i64 rows_before_closing = rows_done_;
    const bool is_held_back = gdk_pixbuf_loader_get_format(loader_.get()) == nullptr;  // if tiny
    check(gdk_pixbuf_loader_close(loader_.get(), &error_));

    GdkPixbuf* const pixels = gdk_pixbuf_loader_get_pixbuf(loader_.get());
    if (pixels == nullptr) fail("it is damaged");
    const int height = gdk_pixbuf_get_height(pixels);
    const std::string format =
        owned(gdk_pixbuf_format_get_name(gdk_pixbuf_loader_get_format(loader_.get())), g_free)
            .get();
    bool is_whole = rows_done_ >= height;
    if (format == "png") {  // an interlaced one touches every row long before its end
      is_whole = is_whole && has_png_end;
    } else if (format == "jpeg") {  // closing pads it with grey rows
      is_whole = is_held_back ? bytes.find("\xFF\xD9") != std::string::npos
                              : rows_before_closing >= height;
    }
    if (!is_whole) fail("it is cut short or damaged");
    return gdk_pixbuf_apply_embedded_orientation(pixels);
  }

 private:
  static void on_size(GdkPixbufLoader* loader, int width, int height, decoder* self) {
    try {
      self->admit_({static_cast<std::size_t>(width), static_cast<std::size_t>(height)});
    } catch (...) {
      self->refusal_ = std::current_exception();
      gdk_pixbuf_loader_set_size(loader, 0, 0);
    }
  }

  static void on_rows(GdkPixbufLoader* /*loader*/, int /*x*/, int /*y*/, int /*width*/, int height,
                      decoder* self) {
    self->rows_done_ += height;
  }

  void check_file(bool succeeded) const {
    if (!succeeded) throw std::system_error{errno, std::generic_category(), preface_};
  }

  void check(gboolean succeeded) {
    const auto error = owned(std::exchange(error_, nullptr), g_error_free);
    if (refusal_) std::rethrow_exception(refusal_);
    if (succeeded == FALSE) fail(error ? error->message : "it is damaged");
  }

  [[noreturn]] void fail(const std::string& cause) const {
    throw std::runtime_error{preface_ + ": " + cause};
  }

  std::string preface_;
  std::ifstream file_;
  const std::function<void(extent)>& admit_;
  std::exception_ptr refusal_;
  GError* error_ = nullptr;
  i64 rows_done_ = 0;
  std::shared_ptr<GdkPixbufLoader> loader_;
};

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

picture::picture(const std::string& path, const std::function<void(extent)>& admit)
    : pixels_{kept(decoder{path, admit}.upright())} {}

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

std::optional<std::string> picture::png_text(const std::string& keyword) const {
  const char* text = gdk_pixbuf_get_option(pixels_.get(), ("tEXt::" + keyword).c_str());
  if (text == nullptr) return {};
  return text;
}

}  // namespace gridrand::cli
