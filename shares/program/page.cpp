// Lengths are in millimetres from the top left. The page is as wide as A4 and as high as Letter, so
// it fits both at its true size, and no ink comes within 10 mm of its edge.
#include "page.hpp"

#include <cairo-pdf.h>
#include <pango/pangocairo.h>

#include <cmath>

#include "../../cli/errors.hpp"
#include "cell_check.hpp"
#include "page_code.hpp"
#include "page_layout.hpp"

namespace gridrand::cli {
namespace {

constexpr double points_per_mm = 72 / 25.4;
constexpr double page_width = 595 / points_per_mm;
constexpr double page_height = 792 / points_per_mm;

constexpr double line_width = 0.2;

void draw_words(cairo_t* page, double x, double y, const std::string& words) {
  const auto line = owned(pango_cairo_create_layout(page), g_object_unref);
  const auto font = owned(pango_font_description_from_string("DejaVu Sans,sans-serif 12px"),
                          pango_font_description_free);
  pango_layout_set_font_description(line.get(), font.get());
  pango_layout_set_text(line.get(), words.c_str(), -1);
  if (pango_layout_get_unknown_glyphs_count(line.get()) > 0) {
    throw std::runtime_error{"no font is installed for the pages' labels"};
  }
  cairo_save(page);
  cairo_move_to(page, x, y);
  cairo_scale(page, 0.27, 0.27);  // to about 9 points
  pango_cairo_update_layout(page, line.get());
  pango_cairo_show_layout(page, line.get());
  cairo_restore(page);
}

void draw_line(cairo_t* page, double x, double y, double across, double down) {
  cairo_move_to(page, x, y);
  cairo_rel_line_to(page, across, down);
  cairo_stroke(page);
}

void draw_crosses(cairo_t* page) {
  constexpr double arm = 4;
  for (const double x : {layout::crosses.left, layout::crosses.right()}) {
    for (const double y : {layout::crosses.top, layout::crosses.bottom()}) {
      draw_line(page, x - arm, y, 2 * arm, 0);
      draw_line(page, x, y - arm, 0, 2 * arm);
    }
  }
}

void draw_orientation_mark(cairo_t* page) {
  const layout::box& triangle = layout::triangle;
  cairo_move_to(page, triangle.left, triangle.top);
  cairo_line_to(page, triangle.right(), triangle.top);
  cairo_line_to(page, triangle.left, triangle.bottom());
  cairo_fill(page);
  draw_words(page, triangle.right() + 1, triangle.top + 1, "top left");
}

void draw_ruler(cairo_t* page) {
  const double left = layout::crosses.left + 10;
  const double y = layout::crosses.bottom() + 1.5;
  draw_line(page, left, y, 100, 0);
  for (int mm = 0; mm <= 100; ++mm) {
    draw_line(page, left + mm, y, 0, mm % 10 == 0 ? -3.5 : mm % 5 == 0 ? -2.3 : -1.3);
  }
  draw_words(page, left + 103, y - 3.5, "100 mm: print at actual size");
}

void draw_label(cairo_t* page, const shares::record& record) {
  const layout::box place = layout::label(record.number);
  draw_words(page, place.left, place.top,
             fmt::format("share {} of {}, any {} reveal (set {:08x})", record.number,
                         record.method.shares(), record.method.threshold(), record.set[0] >> 32));
}

void draw_codes(cairo_t* page, const page_code& code) {
  const bitmap modules = to_modules(code);
  for (const layout::box& place : layout::codes) {
    const double side = place.width / layout::code_columns;
    for (int y = 0; y < layout::code_rows; ++y) {
      for (int x = 0; x < layout::code_columns; ++x) {
        if (modules(x, y) == 0) continue;
        cairo_rectangle(page, place.left + x * side, place.top + y * side, side, side);
      }
    }
  }
  cairo_fill(page);
}

// As a stencil of one bit a subpixel, which leaves the film bare where it has no ink.
void draw_share(cairo_t* page, shares::const_view share, const print_scale& scale) {
  const auto stencil =
      owned(cairo_image_surface_create(CAIRO_FORMAT_A1, static_cast<int>(share.width),
                                       static_cast<int>(share.height)),
            cairo_surface_destroy);
  u8* const bits = cairo_image_surface_get_data(stencil.get());
  if (bits == nullptr) throw std::bad_alloc{};
  const std::size_t stride = cairo_image_surface_get_stride(stencil.get());
  for (std::size_t y = 0; y < share.height; ++y) {
    for (std::size_t x = 0; x < share.width; ++x) {
      bits[y * stride + x / 8] |= share.row(y)[x] << x % 8;
    }
  }
  cairo_surface_mark_dirty(stencil.get());

  const auto centred_on_a_dot = [&](double start, double room, std::size_t cells) {
    const double dot = 25.4 / scale.dots_per_inch();
    return dot *
           std::round((start + (room - static_cast<double>(cells) * scale.cell_mm()) / 2) / dot);
  };
  cairo_save(page);
  cairo_translate(page, centred_on_a_dot(layout::frame.left, layout::frame.width, share.width),
                  centred_on_a_dot(layout::frame.top, layout::frame.height, share.height));
  cairo_scale(page, scale.cell_mm(), scale.cell_mm());
  const auto pattern =
      owned(cairo_pattern_create_for_surface(stencil.get()), cairo_pattern_destroy);
  cairo_pattern_set_filter(pattern.get(), CAIRO_FILTER_NEAREST);
  cairo_mask(page, pattern.get());
  cairo_restore(page);
}

}  // namespace

print_scale::print_scale(double cell_mm, int dots_per_inch)
    : dots_per_inch_{dots_per_inch},
      cell_dots_{static_cast<int>(std::lround(cell_mm / 25.4 * dots_per_inch))} {
  if (cell_dots_ < 1) {
    throw usage_error{
        fmt::format("--cell-mm {} is less than one dot at {} dpi", cell_mm, dots_per_inch)};
  }
}

extent print_scale::room() const {
  return {static_cast<std::size_t>(layout::frame.width / cell_mm()),
          static_cast<std::size_t>(layout::frame.height / cell_mm())};
}

void write_page(const private_file& file, const bitmap& share, const shares::record& record,
                const print_scale& scale) {
  std::string bytes;
  const auto append = [](void* to, const unsigned char* data, unsigned count) {
    static_cast<std::string*>(to)->append(data, data + count);
    return CAIRO_STATUS_SUCCESS;
  };
  const auto surface = owned(
      cairo_pdf_surface_create_for_stream(append, &bytes, std::round(page_width * points_per_mm),
                                          std::round(page_height * points_per_mm)),
      cairo_surface_destroy);
  cairo_pdf_surface_set_metadata(surface.get(), CAIRO_PDF_METADATA_KEYWORDS,
                                 to_string(record).c_str());
  const auto page = owned(cairo_create(surface.get()), cairo_destroy);
  cairo_scale(page.get(), points_per_mm, points_per_mm);
  cairo_set_line_width(page.get(), line_width);
  draw_share(page.get(), share, scale);
  draw_crosses(page.get());
  draw_orientation_mark(page.get());
  draw_ruler(page.get());
  draw_label(page.get(), record);
  draw_codes(page.get(),
             {record, extent_of(share), scale.cell_dots(), scale.dots_per_inch(), check_of(share)});
  cairo_surface_finish(surface.get());
  for (const auto status : {cairo_status(page.get()), cairo_surface_status(surface.get())}) {
    if (status == CAIRO_STATUS_SUCCESS) continue;
    throw std::runtime_error{std::string{"cannot draw a page: "} + cairo_status_to_string(status)};
  }
  file.write(bytes.data(), bytes.size());
}

}  // namespace gridrand::cli
