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
  /// What is compiled for each distribution. The types of a count share most of it.
  struct own_code {
    element_fault (*first_fault)(const parameter_arrays&, u64 first, u64 count);
    detail::word_map map;
    void (*launch)(on_cuda, const detail::listed_source&, const parameter_arrays&, void* out,
                   const detail::region&);
  };

  u64 words;  // of a value
  /// Makes values from their words, with a parameter_arrays for the laws. It is null for a law
  /// whose values with parameters of their own differ from those without.
  detail::word_map map;
  std::size_t index;
  int bytes;  // of a value
  own_code own;

  /// The first complaint about `count` elements on the host.
  [[nodiscard]] element_fault fault(const parameter_arrays& given, u64 count) const;
  void fill_slice(const catalogue::any_place& place, catalogue::any_generator& rng,
                  const parameter_arrays& given, void* out, std::size_t pitch,
                  const slice& part) const;
};

/// For catalogue::entries()[index]. It is all zeros if the law takes no numbers.
const each_functions& each_of(std::size_t index);

}  // namespace gridrand::python
