#pragma once

#include <type_traits>

#include <gridrand/fill/slice.hpp>

namespace gridrand {
namespace detail {

template <class Distribution, class = void>
inline constexpr bool has_check = false;
template <class Distribution>
inline constexpr bool has_check<Distribution, std::void_t<decltype(&Distribution::check)>> = true;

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

}  // namespace gridrand
