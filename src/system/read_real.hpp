#pragma once

#include <charconv>
#include <cstdlib>
#include <cstring>

namespace gridrand::os {

/// strtof or strtod, rounded to the nearest on every system.
template <class T>
T read_real(const char* text, char** stop) {
  T value = 0;
  if constexpr (sizeof(T) == 4) {
    value = std::strtof(text, stop);
  } else {
    value = std::strtod(text, stop);
  }
#if defined(_WIN32)
  // MinGW's can miss beside a power of two. from_chars knows fewer forms, and GCC 10 lacks it.
  const char* const first = text + std::strspn(text, " \t\n\v\f\r+");
  T nearest = value;
  if (first < *stop && std::from_chars(first, *stop, nearest).ptr == *stop) return nearest;
#endif
  return value;
}

}  // namespace gridrand::os
