// A law of the catalogue, and its parameters as Python gives them.
#pragma once

#include <array>
#include <gridrand/fill/device_weight_table.hpp>
#include <optional>

#include "each.hpp"
#include "memory.hpp"

namespace gridrand::python {

using weights = mirrored<weight_table, device_weight_table, table_view>;

using arguments = std::array<nb::handle, most_parameters>;

inline arguments arguments_in(const nb::tuple& given) {
  arguments items;
  for (std::size_t i = 0; i < given.size(); ++i) items.at(i) = given[i];
  return items;
}

class law {
 public:
  law(std::string_view name, std::string_view type);

  [[nodiscard]] const catalogue::entry& entry() const { return *entry_; }
  [[nodiscard]] const each_functions& each() const { return *each_; }

  [[nodiscard]] bool is_whole(std::size_t parameter) const;

  /// Nothing, unless each parameter is a table, or a plain number that fits. The law may still have
  /// a fault.
  [[nodiscard]] std::optional<catalogue::bound_law> bind(const arguments& given, int gpu) const;

  /// Returns false unless `given` is a plain number that fits, or None for the law's default.
  bool read_number(std::size_t parameter, nb::handle given, parameter_array& result) const;

  /// Each parameter is what read_number takes, or (Memory, repeat, period).
  [[nodiscard]] parameter_arrays arrays(const nb::tuple& given) const;

 private:
  const catalogue::entry* entry_;
  const each_functions* each_;
};

void bind_laws(nb::module_& module);

}  // namespace gridrand::python
