// A distribution of single values, in all its types, and the one route from a call to its values.
#pragma once

#include <array>
#include <gridrand/distributions/weight_table.hpp>
#include <optional>
#include <string>
#include <vector>

#include "arrays/output.hpp"
#include "cursor.hpp"
#include "each.hpp"

namespace gridrand::python {

using weights = mirrored<weight_table, table_view>;

/// The arguments of one call.
struct draw_request {
  cursor& from;
  unsigned threads;
  std::array<nb::handle, most_parameters> given;  // in the order of from_parameters
  nb::handle size, dtype, out, part;
};

struct distribution {
  /// Broadcasts, checks and draws. If it throws, it has written nothing and consumed nothing.
  [[nodiscard]] nb::object draw(const draw_request& request) const;

  type_offer offer;
  std::vector<std::size_t> entries;       // for each type, the catalogue's that makes its values
  std::vector<const value_type*> stored;  // and the type of that
  std::vector<std::string> names;         // of the arguments
  std::vector<std::string> labels;        // for the library's parameters in its complaints
  bool follows_numpy;
};

/// The library's tuned fill of catalogue::entries()[index], for parameters that are plain numbers.
/// Nothing, if NumPy's conventions leave it only one value.
std::optional<catalogue::bound_law> bind_numbers(std::size_t index, const parameter_arrays& given,
                                                 const table_view& table);

/// The bits of some numbers, of which one is likely to suit the other parameters if any does.
std::vector<u64> stand_ins_for(const catalogue::parameter& unknown);

interval interval_named(nb::handle name);

}  // namespace gridrand::python
