#include "picture.hpp"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <magick/api.h>

#include <algorithm>
#include <cerrno>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "image_format.hpp"

namespace gridrand::cli {
namespace {

constexpr std::size_t most_file_bytes = std::size_t{4} << 30;

using magick_image = std::unique_ptr<Image, void (*)(Image*)>;

struct magick_library {
  magick_library() {
    InitializeMagickEx(nullptr, MAGICK_OPT_NO_SIGNAL_HANDER, nullptr);
    // Pixels that do not fit in memory would otherwise go to a temporary file.
    SetMagickResourceLimit(DiskResource, 0);
    SetMagickResourceLimit(MapResource, 0);
    SetMagickResourceLimit(ThreadsResource, 1);
  }
  ~magick_library() { DestroyMagick(); }
};

struct magick_outcome : ExceptionInfo {
  magick_outcome() : ExceptionInfo{} { GetExceptionInfo(this); }
  ~magick_outcome() { DestroyExceptionInfo(this); }
};

int channels_of(const magick_image& image) {
  return image->matte != 0 ? 4 : 3;
}

void to_tones(const u8* pixel, int channels, std::size_t count, u8* tones) {
  for (std::size_t x = 0; x < count; ++x, pixel += channels) {
    const int darkness = 255'000 - (299 * pixel[0] + 587 * pixel[1] + 114 * pixel[2]);  // BT.601
    const int opacity = channels == 4 ? pixel[3] : 255;
    tones[x] = static_cast<u8>((darkness * opacity + 127'500) / 255'000);
  }
}

// A file's bytes, and the calls that decode them.
class image_file {
 public:
  explicit image_file(const std::string& path) : preface_{fmt::format("cannot read {:?}", path)} {
    static const magick_library library;
    std::ifstream file{path, std::ios::binary};
    read_more(file);
    try {
      format_ = image_format(bytes_);
    } catch (const std::runtime_error& error) {
      fail(error.what());
    }
    while (!file.eof()) read_more(file);
    if (is("PNM") && bytes_[1] < '4') bytes_ += '\n';  // ends a plain one's last number
    if (is("JPEG") && !jpeg_is_whole(bytes_)) fail("it is cut short");

    magick_outcome outcome;
    const MagickInfo* const coder = GetMagickInfo(format_, &outcome);
    if (coder == nullptr || coder->decoder == nullptr || coder->blob_support == 0) {
      fail(
          fmt::format("this GraphicsMagick cannot decode {} in memory: export it as PNG", format_));
    }
  }

  [[nodiscard]] magick_image header() const { return decode(PingBlob); }
  [[nodiscard]] magick_image pixels() const { return decode(BlobToImage); }

  [[nodiscard]] magick_image upright(magick_image image) const {
    attach_exif(image.get());
    int turn = image->orientation;
    if (const ImageAttribute* tag = GetImageAttribute(image.get(), "EXIF:Orientation")) {
      turn = std::max(turn, std::atoi(tag->value));
    }
    if (turn <= TopLeftOrientation || turn > LeftBottomOrientation) return image;
    magick_outcome outcome;
    return kept(AutoOrientImage(image.get(), static_cast<OrientationType>(turn), &outcome),
                outcome);
  }

  [[nodiscard]] bitmap tones(const magick_image& image) const {
    bitmap tones{image->columns, image->rows};
    std::vector<u8> colours(tones.width() * channels_of(image));
    for (std::size_t y = 0; y < tones.height(); ++y) {
      copy_colours(image, y, 1, colours.data());
      to_tones(colours.data(), channels_of(image), tones.width(), &tones(0, y));
    }
    return tones;
  }

  // The released secrets and covers have the pixels that gdk-pixbuf's filter gives from colours.
  [[nodiscard]] bitmap scaled_tones(const magick_image& image, extent size) const {
    const int channels = channels_of(image);
    const auto width = static_cast<int>(image->columns);
    std::vector<u8> colours(image->columns * image->rows * channels);
    copy_colours(image, 0, image->rows, colours.data());
    const auto whole = owned(
        gdk_pixbuf_new_from_data(colours.data(), GDK_COLORSPACE_RGB, image->matte != 0, 8, width,
                                 static_cast<int>(image->rows), width * channels, nullptr, nullptr),
        g_object_unref);
    const auto scaled =
        owned(gdk_pixbuf_scale_simple(whole.get(), static_cast<int>(size.width),
                                      static_cast<int>(size.height), GDK_INTERP_BILINEAR),
              g_object_unref);
    if (!scaled) fail("there is not enough memory for it");
    bitmap tones{size.width, size.height};
    for (std::size_t y = 0; y < size.height; ++y) {
      to_tones(gdk_pixbuf_read_pixels(scaled.get()) + y * gdk_pixbuf_get_rowstride(scaled.get()),
               channels, size.width, &tones(0, y));
    }
    return tones;
  }

 private:
  void copy_colours(const magick_image& image, std::size_t top, std::size_t rows, u8* out) const {
    magick_outcome outcome;
    if (image->colorspace == LABColorspace) fail("its colours are CIELAB: export it as PNG");
    if (image->colorspace == CMYKColorspace) TransformColorspace(image.get(), RGBColorspace);
    if (DispatchImage(image.get(), 0, static_cast<long>(top), image->columns, rows,
                      image->matte != 0 ? "RGBA" : "RGB", CharPixel, out, &outcome) == MagickFail) {
      fail("there is not enough memory for it");
    }
  }

  // GraphicsMagick skips a PNG's EXIF, and parses a WebP's only behind the header that JPEG gives
  // it.
  void attach_exif(Image* image) const {
    std::size_t length = 0;
    const unsigned char* const profile = GetImageProfile(image, "EXIF", &length);
    std::string exif{is("PNG") ? exif_of_png(bytes_) : ""};
    if (profile != nullptr) exif.assign(profile, profile + length);
    if (exif.empty() || exif[0] == 'E') return;
    exif.insert(0, "Exif\0\0", 6);
    SetImageProfile(image, "EXIF", reinterpret_cast<const unsigned char*>(exif.data()),
                    exif.size());
  }

  [[nodiscard]] bool is(std::string_view format) const { return format == format_; }

  void read_more(std::ifstream& file) {
    constexpr std::size_t piece = std::size_t{1} << 16;
    const std::size_t before = bytes_.size();
    if (before > most_file_bytes) fail("it is longer than the limit of 4 GiB");
    bytes_.resize(before + piece);
    file.read(&bytes_[before], piece);
    if (!file.is_open() || file.bad()) {
      throw std::system_error{errno, std::generic_category(), preface_};
    }
    bytes_.resize(before + file.gcount());
  }

  [[nodiscard]] magick_image decode(decltype(BlobToImage)* call) const {
    const auto settings = owned(CloneImageInfo(nullptr), DestroyImageInfo);
    std::snprintf(settings->magick, sizeof settings->magick, "%s", format_);
    std::snprintf(settings->filename, sizeof settings->filename, "%s:", format_);
    settings->subrange = 1;  // the first frame alone
    magick_outcome outcome;
    return kept(call(settings.get(), bytes_.data(), bytes_.size(), &outcome), outcome);
  }

  [[nodiscard]] magick_image kept(Image* made, const ExceptionInfo& outcome) const {
    magick_image image{made, DestroyImageList};
    for (const ExceptionInfo* report : {&outcome, made != nullptr ? &made->exception : &outcome}) {
      const std::string_view reason = report->reason != nullptr ? report->reason : format_;
      if (report->severity == ResourceLimitError || report->severity == CacheError ||
          reason.find("MemoryResource") != reason.npos) {
        fail("there is not enough memory for it");
      }
      // Sound JPEGs from many cameras draw this warning, for a few stray bytes.
      const bool is_corrupt = report->severity == CorruptImageWarning && !is("JPEG");
      if (made == nullptr || report->severity >= ErrorException || is_corrupt) {
        fail(fmt::format("it is cut short or damaged ({})", reason));
      }
    }
    return image;
  }

  [[noreturn]] void fail(const std::string& cause) const { refuse("{}: {}", preface_, cause); }

  std::string preface_;
  std::string bytes_;
  const char* format_ = nullptr;
};

}  // namespace

picture read_picture(const std::string& path, const std::function<void(extent)>& admit,
                     std::optional<extent> room) {
  const image_file file{path};
  const magick_image header = file.header();
  admit({header->columns, header->rows});
  magick_image image = file.pixels();
  picture read;
  // A share lies on its partners as it was written, whichever way a viewer has turned it.
  if (const ImageAttribute* record = GetImageAttribute(image.get(), record_keyword)) {
    read.record = record->value;
  } else {
    image = file.upright(std::move(image));
  }
  read.tones = file.tones(image);
  if (room) read.fitted_tones = file.scaled_tones(image, fitted(extent_of(read.tones), *room));
  return read;
}

extent fitted(extent size, extent room) {
  const auto ratio = [](std::size_t a, std::size_t b) {
    return static_cast<double>(a) / static_cast<double>(b);
  };
  const double scale = std::min(ratio(room.width, size.width), ratio(room.height, size.height));
  const auto scaled = [&](std::size_t length) {
    return std::max<std::size_t>(1, std::lround(static_cast<double>(length) * scale));
  };
  return {scaled(size.width), scaled(size.height)};
}

}  // namespace gridrand::cli
