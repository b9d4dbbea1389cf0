#include "pdf_file.hpp"

#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "colours.hpp"

namespace gridrand::cli {
namespace {

// A4 at 600 dpi. A count of pixels also serves a PDF that states a wrong size for its scan.
constexpr double rendered_side = 7016;

}  // namespace

pdf_file::pdf_file(std::string_view bytes, std::string preface) : preface_{std::move(preface)} {
  if (bytes.size() > INT_MAX)
    refuse("{}: it is longer than the limit of 2 GiB for a PDF", preface_);
  poppler::set_debug_error_function([](const std::string&, void*) {}, nullptr);
  document_.reset(
      poppler::document::load_from_raw_data(bytes.data(), static_cast<int>(bytes.size())));
  if (document_ && document_->is_locked()) {
    refuse("{}: it needs a password: save a copy without one", preface_);
  }
  if (!document_ || pages() < 1) refuse("{}: it is cut short or damaged", preface_);
}

bitmap pdf_file::tones(int index) const {
  const std::unique_ptr<poppler::page> page{document_->create_page(index)};
  if (!page) refuse("{}: page {} is damaged", preface_, index + 1);
  const poppler::rectf points = page->page_rect();
  const double dpi = 72 * rendered_side / std::max({points.width(), points.height(), 1.0});
  poppler::page_renderer renderer;
  renderer.set_image_format(poppler::image::format_gray8);
  renderer.set_render_hints(poppler::page_renderer::antialiasing |
                            poppler::page_renderer::text_antialiasing);
  poppler::image light = renderer.render_page(page.get(), dpi, dpi);
  if (!light.is_valid()) refuse("{}: page {} cannot be drawn", preface_, index + 1);
  bitmap tones(light.width(), light.height());
  cv::bitwise_not(
      cv::Mat(light.height(), light.width(), CV_8U, light.data(), light.bytes_per_row()),
      as_matrix(tones));
  return tones;
}

}  // namespace gridrand::cli
