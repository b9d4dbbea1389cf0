// A 1-bit PNG, written band by band. GraphicsMagick and Cairo write only whole pictures, so this
// calls the libpng that both stand on.
#pragma once

#include <exception>
#include <optional>
#include <string>

#include "common.hpp"
#include "private_file.hpp"

struct png_struct_def;
struct png_info_def;

namespace gridrand::cli {

struct png_header {
  extent size;
  bool transparent;  // else what has no ink is white
  std::optional<double> pixels_per_inch;
  std::optional<std::string> record;
};

class png_writer {
 public:
  png_writer(const private_file& file, png_header header);

  /// Ink must be 1. The file ends with its last row.
  void write(shares::const_view rows);

 private:
  struct handles {
    png_struct_def* png = nullptr;
    png_info_def* info = nullptr;

    handles() = default;
    handles(const handles&) = delete;
    handles& operator=(const handles&) = delete;
    ~handles();
  };

  template <class Calls>
  void guarded(const Calls& calls);

  const private_file& file_;
  std::size_t rows_left_;
  std::exception_ptr failure_;
  handles state_;
};

}  // namespace gridrand::cli
