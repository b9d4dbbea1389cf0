#include "picture.hpp"

#include <magick/api.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "image_format.hpp"
#include "pdf_file.hpp"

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

// A list's other frames stay with it.
Image* last_of(const magick_image& list) {
  return GetLastImageInList(list.get());
}

// A file's bytes, and the calls that decode them.
class image_file {
 public:
  explicit image_file(const std::string& path)
      : preface_{fmt::format("cannot read {}", in_quotes(path))} {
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
    if (is("PNG") && !chunk_of_png(bytes_, "acTL").empty()) fail(advice_to_convert("animated PNG"));
    if (is("PDF")) return;

    magick_outcome outcome;
    const MagickInfo* const coder = GetMagickInfo(format_, &outcome);
    if (coder == nullptr || coder->decoder == nullptr || coder->blob_support == 0) {
      fail(
          fmt::format("this GraphicsMagick cannot decode {} in memory: export it as PNG", format_));
    }
  }

  [[nodiscard]] bool is(std::string_view format) const { return format == format_; }
  [[nodiscard]] pdf_file as_pdf() const { return {bytes_, preface_}; }
  [[noreturn]] void fail(const std::string& cause) const { refuse("{}: {}", preface_, cause); }

  /// Counts no further than `most`. An icon's frames are one picture in several sizes.
  [[nodiscard]] int count_frames(int most, const size_check& admit) const {
    int count = 0;
    while (count < (is("ICO") ? 1 : most)) {
      const magick_image headers = decode(PingBlob, 0, count + 1);
      if (static_cast<int>(GetImageListLength(headers.get())) <= count) break;
      admit({last_of(headers)->columns, last_of(headers)->rows});
      ++count;
    }
    return count;
  }

  [[nodiscard]] magick_image frame(int index) const {
    magick_image list = decode(BlobToImage, index, 1);
    if (is("ICO") || last_of(list) == list.get()) return list;
    return {SplitImageList(last_of(list)->previous), DestroyImageList};
  }

  [[nodiscard]] magick_image upright(magick_image image) const {
    attach_exif(image.get());
    int turn = image->orientation;
    if (const ImageAttribute* tag = GetImageAttribute(image.get(), "EXIF:Orientation")) {
      turn = std::max(turn, std::atoi(tag->value));
    }
    if (turn <= TopLeftOrientation || turn > LeftBottomOrientation) return image;
    magick_outcome outcome;
    magick_image turned =
        kept(AutoOrientImage(image.get(), static_cast<OrientationType>(turn), &outcome), outcome);
    turned->x_resolution = image->x_resolution;
    turned->y_resolution = image->y_resolution;
    if (turn >= LeftTopOrientation) std::swap(turned->x_resolution, turned->y_resolution);
    return turned;
  }

  [[nodiscard]] cv::Mat colours(const magick_image& image, std::size_t top,
                                std::size_t rows) const {
    if (image->colorspace == LABColorspace) fail("its colours are CIELAB: export it as PNG");
    if (image->colorspace == CMYKColorspace) TransformColorspace(image.get(), RGBColorspace);
    const bool has_alpha = image->matte != 0;
    cv::Mat band(static_cast<int>(rows), static_cast<int>(image->columns),
                 has_alpha ? CV_8UC4 : CV_8UC3);
    magick_outcome outcome;
    if (DispatchImage(image.get(), 0, static_cast<long>(top), image->columns, rows,
                      has_alpha ? "RGBA" : "RGB", CharPixel, band.data, &outcome) == MagickFail) {
      fail("there is not enough memory for it");
    }
    return band;
  }

  [[nodiscard]] bitmap tones(const magick_image& image) const {
    bitmap tones{image->columns, image->rows};
    for (std::size_t y = 0; y < tones.height(); ++y) {
      std::copy_n(tones_of(colours(image, y, 1)).pixels().data(), tones.width(), &tones(0, y));
    }
    return tones;
  }

 private:
  // GraphicsMagick skips a PNG's EXIF, and parses a WebP's only behind the header that JPEG gives
  // it.
  void attach_exif(Image* image) const {
    std::size_t length = 0;
    const unsigned char* const profile = GetImageProfile(image, "EXIF", &length);
    std::string exif{is("PNG") ? chunk_of_png(bytes_, "eXIf") : ""};
    if (profile != nullptr) exif.assign(profile, profile + length);
    if (exif.empty() || exif[0] == 'E') return;
    exif.insert(0, "Exif\0\0", 6);
    SetImageProfile(image, "EXIF", reinterpret_cast<const unsigned char*>(exif.data()),
                    exif.size());
  }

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

  [[nodiscard]] magick_image decode(decltype(BlobToImage)* call, int first, int count) const {
    const auto settings = owned(CloneImageInfo(nullptr), DestroyImageInfo);
    std::snprintf(settings->magick, sizeof settings->magick, "%s", format_);
    std::snprintf(settings->filename, sizeof settings->filename, "%s:", format_);
    settings->subimage = first;
    settings->subrange = count;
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

  std::string preface_;
  std::string bytes_;
  const char* format_ = nullptr;
};

file_page read_frame(const image_file& file, int index, std::string name) {
  magick_image image = file.frame(index);
  file_page page;
  page.name = std::move(name);
  // A share lies on its partners as it was written, whichever way a viewer has turned it.
  if (const ImageAttribute* record = GetImageAttribute(image.get(), record_keyword)) {
    page.record = record->value;
  } else {
    image = file.upright(std::move(image));
  }
  page.tones = file.tones(image);
  if (image->x_resolution > 0 && image->y_resolution > 0) {
    page.pixel_shape = image->y_resolution / image->x_resolution;
  }
  return page;
}

}  // namespace

cv::Mat read_picture(const std::string& path, const size_check& admit) {
  const image_file file{path};
  if (file.is("PDF")) file.fail(advice_to_convert("PDF"));
  if (file.count_frames(2, admit) > 1) {
    file.fail("it has several pages or frames, and a set holds one picture: save each by itself");
  }
  const magick_image image = file.upright(file.frame(0));
  return file.colours(image, 0, image->rows);
}

void read_pages(const std::string& path, const size_check& admit,
                const std::function<void(const file_page&)>& take) {
  const image_file file{path};
  const std::optional<pdf_file> pdf = file.is("PDF") ? std::optional{file.as_pdf()} : std::nullopt;
  const int count = pdf ? pdf->pages() : file.count_frames(shares::most_shares + 1, admit);
  if (count > shares::most_shares) {
    file.fail(fmt::format("it has more than {} pages, which no set has", shares::most_shares));
  }
  for (int index = 0; index < count; ++index) {
    const std::string name = count == 1 ? path : fmt::format("{}, page {}", path, index + 1);
    take(pdf ? file_page{name, pdf->tones(index), {}, 1, true} : read_frame(file, index, name));
  }
}

}  // namespace gridrand::cli
