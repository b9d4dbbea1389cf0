// How values become the bytes of a file.
#pragma once

#include <cstddef>
#include <gridrand/core/type_list.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace gridrand::cli {

enum class format { text, csv, npy, raw };

inline bool is_binary(format kind) {
  return kind == format::npy || kind == format::raw;
}

/// By the extension, in either case; text if that says nothing. Throws usage_error if it promises
/// what no format would give.
format format_of_path(const std::string& path, u64 columns);

struct value_type {
  std::string name;  // "f32": NumPy's letter for the kind, then the bits
  std::size_t bytes;
  /// Prints values[index] with the fewest digits that read back exactly, and returns their end.
  /// A half is printed as the float that it equals.
  char* (*print)(char* out, const void* values, std::size_t index);

  /// `name` is one that detail::type_name gives.
  static value_type named(const std::string& name);
};

/// For an array of one dimension, or of two if `columns` is given.
std::string npy_header(const value_type& type, u64 rows, std::optional<u64> columns);

/// Successive values of a table, row by row.
struct cells {
  const void* values;
  std::size_t count;
  u64 first_column;
  u64 columns;  // of the table
};

/// Replaces `text` with the cells, `separator` between those of a row and a newline after it.
void print_cells(const cells& part, const value_type& type, char separator, std::string& text);

}  // namespace gridrand::cli
