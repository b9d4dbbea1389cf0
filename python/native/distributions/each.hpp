// fill_each for every listed law, with parameters whose types and layouts are known at run time.
#pragma once

#include <catalogue/catalogue.hpp>
#include <gridrand/fill/cpu.hpp>

#include "parameters.hpp"

namespace gridrand::python {

inline bool is_real(const catalogue::parameter& wanted) {
  return std::holds_alternative<double>(wanted.standard) ||
         std::holds_alternative<float>(wanted.standard);
}

struct element_fault {
  const char* message = nullptr;  // null if every element is right
  u64 element = 0;
};

struct each_functions {
  u64 words;  // of a value
  /// The first complaint about `count` elements on the host.
  element_fault (*fault)(const parameter_arrays&, u64 count);
  void (*fill_slice)(const catalogue::any_place&, catalogue::any_generator&,
                     const parameter_arrays&, void* out, std::size_t pitch, const slice&);
  /// Makes values from their words, with a parameter_arrays for the laws. It is null for a law
  /// whose values with parameters of their own differ from those without.
  detail::word_map map;
};

/// For catalogue::entries()[index]. The functions are null if the law takes no numbers.
const each_functions& each_of(std::size_t index);

}  // namespace gridrand::python
