#include "page_code.hpp"

#include <dmtx.h>
#include <zlib.h>

#include <vector>

#include "page_layout.hpp"

namespace gridrand::cli {
namespace {

constexpr u64 code_version = 1;
constexpr std::size_t code_length = 41;
constexpr std::size_t crc_length = 4;

void append_number(std::vector<u8>& bytes, u64 number, std::size_t length) {
  while (length-- > 0) bytes.push_back(static_cast<u8>(number >> 8 * length));
}

u64 take_number(const u8*& bytes, std::size_t length) {
  u64 number = 0;
  while (length-- > 0) number = number << 8 | *bytes++;
  return number;
}

std::vector<u8> to_bytes(const page_code& code) {
  const shares::scheme& method = code.record.method;
  std::vector<u8> bytes{code_version};
  for (const int field :
       {static_cast<int>(method.kind()), method.threshold(), method.shares(), code.record.number}) {
    append_number(bytes, field, 1);
  }
  for (const u64 half : code.record.set) append_number(bytes, half, 8);
  for (const u64 field : {code.cells.width, code.cells.height}) append_number(bytes, field, 2);
  for (const int field : {code.cell_dots, code.dots_per_inch}) append_number(bytes, field, 2);
  append_number(bytes, code.check, 8);
  append_number(bytes, crc32(0, bytes.data(), bytes.size()), crc_length);
  return bytes;
}

std::optional<page_code> from_bytes(const u8* bytes, std::size_t length) {
  if (length <= crc_length) return {};
  const u8* tail = bytes + length - crc_length;
  if (take_number(tail, crc_length) != crc32(0, bytes, length - crc_length)) return {};
  if (bytes[0] != code_version || length != code_length || bytes[1] > 2) {
    refuse("its code is not of version 1, the only one that this release reads");
  }
  constexpr const char* kinds[] = {"blocks", "same-size", "covers"};
  const shares::record record = shares::record_from_string(
      fmt::format("gridrand-share:1:{}:{}:{:02x}", kinds[bytes[1]],
                  fmt::join(bytes + 2, bytes + 5, ":"), fmt::join(bytes + 5, bytes + 21, "")));
  bytes += 21;
  return page_code{record,
                   {take_number(bytes, 2), take_number(bytes, 2)},
                   static_cast<int>(take_number(bytes, 2)),
                   static_cast<int>(take_number(bytes, 2)),
                   take_number(bytes, 8)};
}

template <class T>
auto owned_by_dmtx(T* object, DmtxPassFail (*destroy)(T**)) {
  const auto release = [destroy](T* held) { destroy(&held); };
  return std::unique_ptr<T, decltype(release)>{object, release};
}

}  // namespace

bitmap to_modules(const page_code& code) {
  std::vector<u8> bytes = to_bytes(code);
  const auto encoder = owned_by_dmtx(dmtxEncodeCreate(), dmtxEncodeDestroy);
  if (!encoder) throw std::bad_alloc{};
  dmtxEncodeSetProp(encoder.get(), DmtxPropScheme, DmtxSchemeBase256);
  dmtxEncodeSetProp(encoder.get(), DmtxPropSizeRequest, DmtxSymbol16x48);
  dmtxEncodeSetProp(encoder.get(), DmtxPropModuleSize, 1);
  dmtxEncodeSetProp(encoder.get(), DmtxPropMarginSize, 0);
  if (dmtxEncodeDataMatrix(encoder.get(), static_cast<int>(bytes.size()), bytes.data()) !=
      DmtxPass) {
    refuse("libdmtx could not make the page's code");
  }
  bitmap modules{layout::code_columns, layout::code_rows};
  for (int y = 0; y < layout::code_rows; ++y) {
    for (int x = 0; x < layout::code_columns; ++x) {
      int light = 0;  // libdmtx counts rows from the bottom
      dmtxImageGetPixelValue(encoder->image, x, layout::code_rows - 1 - y, 0, &light);
      modules(x, y) = light == 0 ? 1 : 0;
    }
  }
  return modules;
}

// The crosses have already placed the modules better than a barcode reader's own search would, so
// libdmtx gets a sharp copy with an unharmed border.
std::optional<page_code> from_modules(const bitmap& modules) {
  constexpr int scale = 6;
  constexpr int margin = 3 * scale;
  constexpr int width = layout::code_columns * scale + 2 * margin;
  constexpr int height = layout::code_rows * scale + 2 * margin;
  const auto is_dark = [&](int x, int y) {
    if (x == 0 || y == layout::code_rows - 1) return true;
    if (x == layout::code_columns - 1) return y % 2 == 1;
    return y == 0 ? x % 2 == 0 : modules(x, y) != 0;
  };
  std::vector<u8> light(width * height, 255);
  for (int y = margin; y < height - margin; ++y) {
    for (int x = margin; x < width - margin; ++x) {
      if (is_dark((x - margin) / scale, (y - margin) / scale)) light[y * width + x] = 0;
    }
  }
  const auto image =
      owned_by_dmtx(dmtxImageCreate(light.data(), width, height, DmtxPack8bppK), dmtxImageDestroy);
  if (!image) throw std::bad_alloc{};
  const auto decoder = owned_by_dmtx(dmtxDecodeCreate(image.get(), 1), dmtxDecodeDestroy);
  if (!decoder) throw std::bad_alloc{};
  dmtxDecodeSetProp(decoder.get(), DmtxPropSymbolSize, DmtxSymbol16x48);
  const auto region = owned_by_dmtx(dmtxRegionFindNext(decoder.get(), nullptr), dmtxRegionDestroy);
  if (!region) return {};
  const auto message = owned_by_dmtx(
      dmtxDecodeMatrixRegion(decoder.get(), region.get(), DmtxUndefined), dmtxMessageDestroy);
  if (!message) return {};
  return from_bytes(message->output, message->outputIdx);
}

}  // namespace gridrand::cli
