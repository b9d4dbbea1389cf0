#include "formats.hpp"

#include <fmt/compile.h>

#include <algorithm>
#include <cctype>
#include <filesystem>
#include <set>

#include "errors.hpp"

namespace gridrand::cli {

static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "raw and npy are written from memory");

value_type value_type::named(const std::string& name) {
  value_type found{name, 0, nullptr};
  detail::result_types::for_each([&](auto tag) {
    using stored = typename decltype(tag)::type;
    if (name != detail::type_name<stored>()) return;
    found.bytes = sizeof(stored);
    found.print = [](char* out, const void* values, std::size_t index) {
      const detail::computed_as<stored> number = static_cast<const stored*>(values)[index];
      return fmt::format_to(out, FMT_COMPILE("{}"), number);
    };
  });
  return found;
}

format format_of_path(const std::string& path, u64 columns) {
  std::string extension = std::filesystem::u8path(path).extension().u8string();
  std::transform(extension.begin(), extension.end(), extension.begin(),
                 [](unsigned char letter) { return std::tolower(letter); });
  if (extension == ".csv") return format::csv;
  if (extension == ".npy") return format::npy;
  if (extension == ".raw" || extension == ".bin") return format::raw;
  static const std::set<std::string> others{
      ".7z",   ".arrow",       ".bz2",    ".feather", ".fits", ".gz",   ".h5",
      ".hdf5", ".jpg",         ".json",   ".lz4",     ".mat",  ".nc",   ".npz",
      ".ods",  ".parquet",     ".pickle", ".pkl",     ".png",  ".pt",   ".pth",
      ".rds",  ".safetensors", ".tar",    ".tgz",     ".tif",  ".tiff", ".wav",
      ".xls",  ".xlsx",        ".xz",     ".zip",     ".zst"};
  if (others.count(extension) > 0 || (extension == ".tsv" && columns > 1)) {
    throw usage_error{fmt::format(
        "cannot write {} files: name a .npy, .csv, .txt or .raw, or give --format", extension)};
  }
  return format::text;
}

std::string npy_header(const value_type& type, u64 rows, std::optional<u64> columns) {
  using namespace std::string_literals;
  // Version 1.0. The fixed part has 10 bytes and gives the length of the rest, 0x76, so that the
  // data start at byte 128. Two 20-digit sizes fit.
  const std::string description =
      fmt::format("{{'descr': '{}{}{}', 'fortran_order': False, 'shape': ({},{}), }}",
                  type.bytes == 1 ? '|' : '<', type.name[0], type.bytes, rows,
                  columns ? fmt::format(" {}", *columns) : "");
  return "\x93NUMPY\x01\x00\x76\x00"s + fmt::format("{:117}\n", description);
}

void print_cells(const cells& part, const value_type& type, char separator, std::string& text) {
  constexpr std::size_t widest = sizeof "-2.2250738585072014e-308";
  text.resize(part.count * widest);
  char* end = text.data();
  u64 column = part.first_column;
  for (std::size_t i = 0; i < part.count; ++i) {
    end = type.print(end, part.values, i);
    if (++column == part.columns) column = 0;
    *end++ = column == 0 ? '\n' : separator;
  }
  text.resize(end - text.data());
}

}  // namespace gridrand::cli
