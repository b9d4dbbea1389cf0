#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

#include <gridrand/fill/slice.hpp>

namespace gridrand::detail {
namespace {

void check_axis(const axis& range, const char* name) {
  if (range.first > range.total || range.count > range.total - range.first) {
    throw std::invalid_argument{"the slice takes " + std::to_string(range.count) + ' ' + name +
                                " from index " + std::to_string(range.first) +
                                ", but the array has " + std::to_string(range.total)};
  }
}

void check_output(const region& area, const void* out, u64 value_bytes) {
  if (out == nullptr) throw std::invalid_argument{"the output pointer is null"};
  if (area.rows > 1 && area.pitch < area.columns) {
    throw std::invalid_argument{"a pitch of " + std::to_string(area.pitch) +
                                " values would make rows of " + std::to_string(area.columns) +
                                " overlap"};
  }
  u64 extent = 0;
  if (__builtin_mul_overflow(area.rows - 1, area.pitch, &extent) ||
      __builtin_add_overflow(extent, area.columns, &extent) || extent > PTRDIFF_MAX / value_bytes) {
    throw std::invalid_argument{"the output would be larger than the address space"};
  }
}

}  // namespace

region plan_region(const slice& part, const void* out, u64 pitch, value_shape value) {
  check_axis(part.rows, "rows");
  check_axis(part.columns, "columns");
  region area{part.rows.count, part.columns.count, pitch, 0, 0, 0};
  if (__builtin_mul_overflow(part.columns.total, value.words, &area.row_words) ||
      __builtin_mul_overflow(part.rows.total, area.row_words, &area.total_words)) {
    throw_past_last_position();
  }
  area.first_word = part.rows.first * area.row_words + part.columns.first * value.words;
  if (area.empty()) return area;

  check_output(area, out, value.bytes);
  if (area.columns == part.columns.total && area.columns == pitch) {
    area.columns *= area.rows;
    area.rows = 1;
  }
  return area;
}

void throw_past_last_position() {
  throw std::out_of_range{"the fill would run past the last position of its sequence, 2^64 - 1"};
}

void throw_bad_parameter(const char* message) {
  throw std::invalid_argument{message};
}

}  // namespace gridrand::detail
