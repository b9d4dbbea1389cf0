// The parameters of fill_each: a number for every element, a pointer to one number for each, or one
// of the two kinds below, for a row-major array that is `columns` wide.
#pragma once

#include <cstddef>
#include <type_traits>
#include <utility>

#include <gridrand/core/distribution.hpp>
#include <gridrand/fill/slice.hpp>

namespace gridrand {

/// Element i has values[i / columns].
template <class T>
struct per_row {
  per_row(const T* one_for_each_row, std::size_t width)
      : values{one_for_each_row}, columns{width} {}

  const T* values;
  std::size_t columns;
};

/// Element i has values[i % columns].
template <class T>
struct per_column {
  per_column(const T* one_for_each_column, std::size_t width)
      : values{one_for_each_column}, columns{width} {}

  const T* values;
  std::size_t columns;
};

namespace detail {

template <class T>
GRIDRAND_FN auto parameter_at(const T& given, [[maybe_unused]] u64 index) {
  if constexpr (std::is_pointer_v<T>) {
    return given[index];
  } else {
    return given;
  }
}
template <class T>
GRIDRAND_FN T parameter_at(const per_row<T>& given, u64 index) {
  return given.values[index / given.columns];
}
template <class T>
GRIDRAND_FN T parameter_at(const per_column<T>& given, u64 index) {
  return given.values[index % given.columns];
}

/// The array that a parameter reads, or null if it has none. Throws if it should have one.
template <class T>
const void* array_of(const T& given) {
  if constexpr (std::is_pointer_v<T>) {
    if (given == nullptr) throw_bad_parameter("an array of parameters is null");
    return given;
  } else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) {
    return nullptr;
  } else {
    if (given.columns == 0) throw_bad_parameter("per_row and per_column need at least one column");
    return array_of(given.values);
  }
}

/// An element's address must not depend on the ranges of those before it.
template <class Law>
GRIDRAND_FN auto with_fixed_words(const Law& law) {
  if constexpr (has_forms<Law>) {
    return law.long_form();
  } else {
    return law;
  }
}

template <std::size_t Place, class T>
struct held_parameter {
  T given;
};

template <class Law, class Places, class... Parameters>
struct law_per_element;

template <class Law, std::size_t... Places, class... Parameters>
struct law_per_element<Law, std::index_sequence<Places...>, Parameters...>
    : held_parameter<Places, Parameters>... {
  GRIDRAND_FN auto operator()(u64 index) const {
    return with_fixed_words(Law(parameter_at(held_parameter<Places, Parameters>::given, index)...));
  }
};

template <class Laws>
using law_of_element = std::decay_t<decltype(declared<Laws>()(0))>;

}  // namespace detail
}  // namespace gridrand
