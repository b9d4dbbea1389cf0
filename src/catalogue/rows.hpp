// The list of row laws with their types erased, as catalogue.hpp has the others.
#pragma once

#include <gridrand/fill/rows.hpp>

#include "catalogue.hpp"

namespace gridrand::catalogue {

enum class row_kind {
  vector,  // a number for each column
  total,   // one number
  factor   // what factor_covariance makes, in the law's own type
};

struct row_parameter {
  std::string name;
  std::string help;
  row_kind kind;
  std::string type;  // of its numbers
};

struct row_argument {
  const void* values = nullptr;  // null for a total that all rows share
  bool varies = false;
  u64 total = 0;
};

struct row_arguments {
  array<row_argument, 2> items;
  int columns = 0;
};

/// One row law in one type.
struct row_entry {
  std::string name;
  std::string summary;
  std::string type;
  std::size_t bytes;  // of an entry
  u64 words;          // of an entry
  std::vector<row_parameter> parameters;
  /// The first complaint about so many rows, whose arrays are on the host.
  detail::row_fault (*fault)(const row_arguments&, u64 rows);
  /// `part` counts rows.
  void (*fill)(const any_place&, any_generator&, const row_arguments&, void* out,
               const slice& part);
};

/// In the order of detail::all_row_laws.
const std::vector<row_entry>& row_entries();

/// Throws std::out_of_range if there is none.
const row_entry& find_rows(std::string_view name, std::string_view type);

/// The bytes of factor_covariance, for "f64" or "f32".
std::vector<u8> factor_in(std::string_view type, const double* covariance, int columns,
                          double tolerance, bool is_of_floats = false);

}  // namespace gridrand::catalogue
