// fill_each for every listed law, with parameters whose types and layouts are known at run time.
#pragma once

#include <catalogue/catalogue.hpp>
#include <gridrand/core/types.hpp>
#include <gridrand/fill/cpu.hpp>

namespace gridrand::python {

/// Element i of a fill has values[i / repeat % period].
struct parameter_array {
  const void* values = nullptr;  // null stands for `scalar`
  u64 repeat = 1;
  u64 period = 1;
  bool holds_floats = false;  // else doubles, or 64-bit integers for a parameter that is whole
  u64 scalar = 0;             // the bits of a double or of an integer
  bool is_packed = false;     // a hint that element i has values[i], which spares a kernel the rest
};

/// The module refuses to load if a law has more.
inline constexpr int most_parameters = 4;

struct parameter_arrays {
  array<parameter_array, most_parameters> items;
  u64 first = 0;              // the element that a fill starts with
  u32* late_fault = nullptr;  // the word that a GPU sets at a bad parameter
};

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
  /// A quicker way to fill one run on the host, or null. The parameters must be doubles, and lie
  /// outside the run.
  void (*fill_by_rescaling)(on_cpu, catalogue::any_generator&, const parameter_arrays&, void* out,
                            u64 count);
  /// Whether every bad parameter shows in its value.
  bool marks_faults = true;
};

/// For catalogue::entries()[index]. The functions are null if the law takes no numbers.
const each_functions& each_of(std::size_t index);

}  // namespace gridrand::python
