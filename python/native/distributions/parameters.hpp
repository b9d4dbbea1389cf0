// The parameters of a fill, whose types and layouts are known only at run time.
#pragma once

#include <gridrand/core/lane.hpp>
#include <type_traits>

namespace gridrand::python {

/// Element i of a fill has values[i / repeat % period].
struct parameter_array {
  const void* values = nullptr;  // null stands for `scalar`
  u64 repeat = 1;
  u64 period = 1;
  bool holds_floats = false;  // else doubles, or 64-bit integers for a parameter that is whole
  u64 scalar = 0;             // the bits of a double or of an integer
  bool is_direct = false;     // a hint that element i has values[i], which spares a fill the rest
};

/// The module refuses to load if a distribution has more.
inline constexpr int most_parameters = 4;

struct parameter_arrays {
  array<parameter_array, most_parameters> items;
  bool follows_numpy = true;  // else the command line's conventions
  u64 first = 0;              // the element that a fill starts with
  u32* late_fault = nullptr;  // the word that a GPU sets at a bad parameter
};

/// Answers a distribution's from_parameters for one element.
class element_reader {
 public:
  GRIDRAND_FN element_reader(const parameter_arrays& given, u64 element)
      : follows_numpy{given.follows_numpy},
        next_{given.items.items},
        element_{given.first + element} {}

  template <class T>
  GRIDRAND_FN T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    const parameter_array& from = *next_++;
    u64 bits = from.scalar;
    if (from.is_direct || from.values != nullptr) {
      u64 index = element_;
      if (!from.is_direct) {
        if (from.repeat != 1) index /= from.repeat;
        if (index >= from.period) index %= from.period;
      }
      if constexpr (std::is_floating_point_v<T>) {
        if (from.holds_floats) return static_cast<const float*>(from.values)[index];
      }
      bits = static_cast<const u64*>(from.values)[index];
    }
    if constexpr (std::is_floating_point_v<T>) {
      return static_cast<T>(lane::as_real(bits));
    } else {
      return static_cast<T>(bits);
    }
  }

  bool follows_numpy;

 private:
  const parameter_array* next_;
  u64 element_;
};

}  // namespace gridrand::python
