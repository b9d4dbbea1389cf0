#include "decode.hpp"

#include <algorithm>
#include <cerrno>
#include <exception>
#include <fstream>
#include <system_error>
#include <utility>

namespace gridrand::cli {
namespace {

// The TIFF loader alone gives colours already multiplied by their opacity.
void unmultiply(GdkPixbuf* pixels) {
  u8* const first = gdk_pixbuf_get_pixels(pixels);
  for (u8* pixel = first; pixel < first + gdk_pixbuf_get_byte_length(pixels); pixel += 4) {
    if (pixel[3] == 0 || pixel[3] == 255) continue;
    for (int i = 0; i < 3; ++i)
      pixel[i] = static_cast<u8>(std::min(255, pixel[i] * 255 / pixel[3]));
  }
}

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

  decoded run() {
    feed();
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
      is_whole = is_whole && has_png_end_;
    } else if (format == "jpeg") {  // closing pads it with grey rows
      is_whole =
          is_held_back ? window_.find("\xFF\xD9") != window_.npos : rows_before_closing >= height;
    }
    if (!is_whole) fail("it is cut short or damaged");
    if (format == "tiff" && gdk_pixbuf_get_has_alpha(pixels) != FALSE) unmultiply(pixels);
    return {gdk_pixbuf_apply_embedded_orientation(pixels),
            format == "png" ? record_ : std::nullopt};
  }

 private:
  void feed() {
    bool is_text = false;
    for (std::string buffer(std::size_t{1} << 16, '\0'); !file_.eof();) {
      file_.read(buffer.data(), static_cast<std::streamsize>(buffer.size()));
      check_file(!file_.bad());
      const std::string_view piece{buffer.data(), static_cast<std::size_t>(file_.gcount())};
      if (window_.empty()) is_text = piece >= "P1" && piece < "P4";
      watch(piece);
      write(piece);
    }
    if (window_.empty()) fail("it is empty");
    if (is_text) write("\n");  // or a plain PNM's last number would not count
  }

  void write(std::string_view piece) {
    check(gdk_pixbuf_loader_write(loader_.get(), reinterpret_cast<const guchar*>(piece.data()),
                                  piece.size(), &error_));
  }

  // gdk-pixbuf reports no PNG chunk that follows the pixels, where editors may move a record.
  void watch(std::string_view piece) {
    constexpr std::size_t overlap = 512;
    window_.erase(0, window_.size() - std::min(window_.size(), overlap)).append(piece);
    has_png_end_ = has_png_end_ || window_.find("IEND") != window_.npos;
    const std::string keyword = std::string{record_keyword} + '\0';
    const std::size_t at = window_.find("tEXt" + keyword, 4);
    if (at == window_.npos) return;
    const std::size_t low_length = static_cast<u8>(window_[at - 1]);
    record_ = window_.substr(at + 4, std::max(low_length, keyword.size())).substr(keyword.size());
  }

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
  std::string window_;  // the latest piece of the file, and the end of the one before
  bool has_png_end_ = false;
  std::optional<std::string> record_;
  std::shared_ptr<GdkPixbufLoader> loader_;
};

}  // namespace

decoded decode(const std::string& path, const std::function<void(extent)>& admit) {
  // Some loaders complain there of being stopped.
  g_log_set_handler(
      "GdkPixbuf", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {},
      nullptr);
  return decoder{path, admit}.run();
}

}  // namespace gridrand::cli
