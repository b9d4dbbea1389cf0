#include "image_format.hpp"

#include <algorithm>
#include <stdexcept>

#include "common.hpp"

namespace gridrand::cli {
namespace {

using namespace std::string_view_literals;

struct signature {
  std::string_view pattern;  // ? stands for any byte
  const char* name;

  [[nodiscard]] bool begins(std::string_view bytes) const {
    return bytes.size() >= pattern.size() &&
           std::equal(pattern.begin(), pattern.end(), bytes.begin(),
                      [](char wanted, char found) { return wanted == '?' || wanted == found; });
  }
};

constexpr signature formats_to_convert[] = {
    {"????ftypavi", "AVIF"},          {"????ftyphe", "HEIC"},
    {"????ftypm?f1", "HEIC or AVIF"}, {"\xFF\x0A", "JPEG XL"},
    {"????JXL ", "JPEG XL"},          {"<svg", "SVG"},
    {"<?xml", "SVG or XML"},          {"RIFF????WEBPVP8X??????????????ANIM", "animated WebP"}};

constexpr signature formats_to_read[] = {
    {"\x89PNG", "PNG"},      {"\xFF\xD8", "JPEG"},   {"RIFF????WEBP", "WEBP"},
    {"II*", "TIFF"},         {"MM?*", "TIFF"},       {"II+", "TIFF"},
    {"MM?+", "TIFF"},        {"BM", "BMP"},          {"GIF8", "GIF"},
    {"P1", "PNM"},           {"P2", "PNM"},          {"P3", "PNM"},
    {"P4", "PNM"},           {"P5", "PNM"},          {"P6", "PNM"},
    {"/* XPM */", "XPM"},    {"?\1\1", "TGA"},       {"?\1\11", "TGA"},
    {"?\0\2\0\0"sv, "TGA"},  {"?\0\3\0\0"sv, "TGA"}, {"?\0\12\0\0"sv, "TGA"},
    {"?\0\13\0\0"sv, "TGA"}, {"\0\0\1\0"sv, "ICO"},  {"%PDF", "PDF"}};

std::size_t big_endian(std::string_view bytes) {
  std::size_t number = 0;
  for (const char byte : bytes) number = number << 8 | static_cast<u8>(byte);
  return number;
}

}  // namespace

std::string advice_to_convert(const char* format) {
  return fmt::format("it is in {} format: open it in a viewer, and export it as PNG or JPEG",
                     format);
}

const char* image_format(std::string_view start) {
  if (start.empty()) refuse("it is empty");
  for (const signature& format : formats_to_convert) {
    if (!format.begins(start)) continue;
    refuse("{}", advice_to_convert(format.name));
  }
  for (const signature& format : formats_to_read) {
    if (format.begins(start)) return format.name;
  }
  refuse("it is not a PNG, JPEG, WebP, TIFF, BMP, GIF or PNM picture");
}

std::string_view chunk_of_png(std::string_view file, std::string_view type) {
  for (std::size_t at = 8; at + 8 <= file.size();) {
    const std::size_t length = big_endian(file.substr(at, 4));
    if (file.substr(at + 4, 4) == type) return file.substr(at + 8, length);
    at += length + 12;
  }
  return {};
}

bool jpeg_is_whole(std::string_view file) {
  for (std::size_t at = 0; (at = file.find('\xFF', at)) < file.size() - 1;) {
    const auto marker = static_cast<u8>(file[++at]);
    if (marker == 0xD9) return true;
    const bool has_length = marker >= 0xC0 && marker != 0xFF && (marker < 0xD0 || marker > 0xD8);
    if (has_length) at += 1 + big_endian(file.substr(at + 1, 2));
  }
  return false;
}

}  // namespace gridrand::cli
