// A distribution of single values, in all its types, and the one route from a call to its values.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "arrays/output.hpp"
#include "cursor.hpp"
#include "each.hpp"

namespace gridrand::python {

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
  std::string complaint;                  // if not empty, it replaces them
  bool follows_numpy;
};

}  // namespace gridrand::python
