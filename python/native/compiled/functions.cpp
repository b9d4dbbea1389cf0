// gr::math, for numbers, for arrays, and for Numba's code to call by address.
#include <catalogue/functions.hpp>
#include <fill/cpu/float_mode.hpp>
#include <gridrand/math/strict.hpp>
#include <system/machine.hpp>

#include "../../gridrand/_compile/ratio.hpp"
#include "arrays/numpy.hpp"
#include "lanes/lane_sets.hpp"
#include "module.hpp"
#include "with_fma.hpp"

namespace gridrand::python {
namespace {

// The arrays are packed, and have one shape and type. What is left after whole calls in lanes goes
// one by one.
template <class T, class... Operands>
nb::object for_arrays(const char* name, T (*function)(Operands...)) {
  lane_function in_lanes = nullptr;
  u64 width = 0;
  for_each_lane_set([&](auto set) {
    in_lanes = lane_function_of<set>(name, detail::type_name<T>());
    width = lanes_in(set);
  });
  return nb::cpp_function(
      [=](nb::handle out, detail::conditional<true, nb::handle, Operands>... given) {
        const detail::default_float_mode mode;
        const u64 count = count_of(out);
        u64 i = 0;
        for (; in_lanes != nullptr && count - i >= width; i += width) {
          const T* const operands[3] = {data_of<T>(given) + i...};
          in_lanes(data_of<T>(out) + i, ~u64{0}, operands[0], operands[1], operands[2]);
        }
        for (; i < count; ++i) data_of<T>(out)[i] = function(data_of<T>(given)[i]...);
      });
}

template <class T, class... Operands>
nb::object for_numbers(T (*function)(Operands...)) {
  return nb::cpp_function([=](Operands... given) {
    const detail::default_float_mode mode;
    return function(given...);
  });
}

template <class T, class... Operands>
void add_function(const nb::dict& table, const char* name, T (*function)(Operands...)) {
  table[nb::make_tuple(name, detail::type_name<T>())] =
      nb::make_tuple(address_of(function), for_arrays(name, function), for_numbers(function));
}

#define GRIDRAND_DEFINE(name, ...)           \
  template <class T, class... Operands>      \
  GRIDRAND_FN T call_##name(Operands... x) { \
    return math::name(x...);                 \
  }
GRIDRAND_FUNCTIONS(GRIDRAND_DEFINE)

template <class T>
void add_functions(const nb::dict& table) {
#define GRIDRAND_ADD(name, ...) \
  add_function(table, #name,    \
               with_fma<static_cast<T (*)(__VA_ARGS__)>(call_##name<T>)>::if_present());
  GRIDRAND_FUNCTIONS(GRIDRAND_ADD)
}

#undef GRIDRAND_DEFINE
#undef GRIDRAND_ADD

// Whether this thread's stack has grown by half of the usual size since it asked from nearest.
int is_too_deep() {
  thread_local std::uintptr_t top = 0;
  const std::uintptr_t here = address_of(__builtin_frame_address(0));
  top = std::max(top, here);
  return static_cast<int>(top - here > os::usual_stack_bytes / 2);
}

}  // namespace

void bind_functions(nb::module_& module) {
  const nb::dict table;
  add_functions<double>(table);
  add_functions<float>(table);
  module.attr("functions") = table;
  module.attr("long_ratio") = address_of(&long_ratio);
  module.attr("is_too_deep") = address_of(&is_too_deep);
}

}  // namespace gridrand::python
