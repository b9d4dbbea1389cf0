#pragma once

#include <type_traits>

#include <gridrand/core/array_view.hpp>
#include <gridrand/core/distribution.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/slice.hpp>

namespace gridrand {
namespace detail {

template <class Distribution>
const char* fault_of([[maybe_unused]] const Distribution& law) {
  if constexpr (has_check<Distribution>) {
    return law.check();
  } else {
    return nullptr;
  }
}

}  // namespace detail

/// Throws std::invalid_argument, naming the parameter and its range, if `law` has a bad one.
template <class Distribution>
void validate(const Distribution& law) {
  if (const char* message = detail::fault_of(law)) detail::throw_bad_parameter(message);
}

namespace detail {

/// validate, and that Place can read the law's table.
template <class Place, class Distribution>
void validate_for(const Distribution& law) {
  validate(law);
  if constexpr (reads_table<Distribution> && std::is_same_v<Place, on_cuda>) {
    if (law.table().home != home::device) {
      throw_bad_parameter("a GPU cannot read a plain weight_table: make it gr::portable");
    }
  }
}

}  // namespace detail

}  // namespace gridrand
