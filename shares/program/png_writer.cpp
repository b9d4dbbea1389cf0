#include "png_writer.hpp"

#include <png.h>
#include <zlib.h>

#include <cmath>
#include <csetjmp>

namespace gridrand::cli {

png_writer::handles::~handles() {
  png_destroy_write_struct(&png, &info);
}

// libpng reports an error by a jump, so `calls` may hold nothing that has a destructor.
template <class Calls>
void png_writer::guarded(const Calls& calls) {
  if (setjmp(png_jmpbuf(state_.png)) != 0) {
    throw std::runtime_error{"libpng could not write the picture"};
  }
  calls();
  if (failure_) std::rethrow_exception(failure_);
}

png_writer::png_writer(const private_file& file, png_header header)
    : file_{file}, rows_left_{header.size.height} {
  png_struct* const png = state_.png =
      png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_info* const info = state_.info = png_create_info_struct(png);
  if (info == nullptr) throw std::bad_alloc{};
  const auto write_bytes = [](png_struct* from, png_byte* bytes, std::size_t count) {
    auto* const self = static_cast<png_writer*>(png_get_io_ptr(from));
    try {
      self->file_.write(bytes, count);
    } catch (...) {
      self->failure_ = std::current_exception();
    }
  };
  guarded([&] {
    png_set_write_fn(png, this, write_bytes, [](png_struct* /*png*/) {});
    png_set_IHDR(png, info, header.size.width, header.size.height, 1, PNG_COLOR_TYPE_PALETTE,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    const png_color white_and_black[] = {{255, 255, 255}, {0, 0, 0}};
    png_set_PLTE(png, info, white_and_black, 2);
    const png_byte opacity_of_white = 0;
    if (header.transparent) png_set_tRNS(png, info, &opacity_of_white, 1, nullptr);
    if (header.pixels_per_inch) {
      const auto per_metre = static_cast<u32>(std::lround(*header.pixels_per_inch / 0.0254));
      png_set_pHYs(png, info, per_metre, per_metre, PNG_RESOLUTION_METER);
    }
    if (header.record) {
      png_text chunk{};
      chunk.compression = PNG_TEXT_COMPRESSION_NONE;
      chunk.key = const_cast<char*>(record_keyword);
      chunk.text = header.record->data();
      png_set_text(png, info, &chunk, 1);
    }
    png_set_compression_strategy(png, Z_RLE);  // noise has no longer matches to search for
    png_write_info(png, info);
    png_set_packing(png);
    png_set_check_for_invalid_index(png, 0);
  });
}

void png_writer::write(shares::const_view rows) {
  rows_left_ -= rows.height;
  guarded([&] {
    for (std::size_t y = 0; y < rows.height; ++y) png_write_row(state_.png, rows.row(y));
    if (rows_left_ == 0) png_write_end(state_.png, nullptr);
  });
}

}  // namespace gridrand::cli
