// A law of the catalogue, and its parameters as Python gives them.
#pragma once

#include <gridrand/fill/device_weight_table.hpp>
#include <optional>

#include "each.hpp"
#include "memory.hpp"

namespace gridrand::python {

using weights = mirrored<weight_table, device_weight_table, table_view>;

class law {
 public:
  law(std::string_view name, std::string_view type);

  [[nodiscard]] const catalogue::entry& entry() const { return *entry_; }
  [[nodiscard]] const each_functions& each() const { return *each_; }

  /// Nothing, unless each parameter is a table, or a plain number that fits. Throws
  /// std::invalid_argument if the law refuses them.
  [[nodiscard]] std::optional<catalogue::bound_law> bind(const nb::tuple& given, int gpu) const;

  /// Each parameter is a number, (Memory, repeat, period), a plain NumPy array with 64 bits for
  /// each element, or None for the law's default.
  [[nodiscard]] parameter_arrays arrays(const nb::tuple& given) const;

 private:
  const catalogue::entry* entry_;
  const each_functions* each_;
};

void bind_laws(nb::module_& module);

}  // namespace gridrand::python
