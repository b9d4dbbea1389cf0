// fill_each for every listed law, with parameters whose types and layouts are known at run time.
#pragma once

#include <catalogue/catalogue.hpp>
#include <gridrand/core/types.hpp>

namespace gridrand::python {

/// Element i of a fill has values[i / repeat % period].
struct parameter_array {
  const void* values = nullptr;  // null stands for `scalar`
  u64 repeat = 1;
  u64 period = 1;
  bool holds_floats = false;  // else doubles, or 64-bit integers for a parameter that is whole
  u64 scalar = 0;             // the bits of a double or of an integer
};

struct parameter_arrays {
  array<parameter_array, 4> items;
  u64 first = 0;  // the element that a fill starts with
};

struct each_functions {
  u64 words;  // of a value
  /// The first complaint about `count` elements on the host, or null.
  const char* (*fault)(const parameter_arrays&, u64 count);
  void (*fill_slice)(const catalogue::any_place&, catalogue::any_generator&,
                     const parameter_arrays&, void* out, std::size_t pitch, const slice&);
};

/// For catalogue::entries()[index]. The functions are null if the law takes no numbers.
const each_functions& each_of(std::size_t index);

}  // namespace gridrand::python
