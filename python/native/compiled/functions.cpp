// gr::math, for arrays and for Numba's code to call by address.
#include <fill/cpu/float_mode.hpp>
#include <gridrand/math/strict.hpp>

#include "arrays/numpy.hpp"
#include "module.hpp"
#include "with_fma.hpp"

namespace gridrand::python {
namespace {

// The arrays are packed, and have one shape and type.
template <class T, class... Operands>
nb::object for_arrays(T (*function)(Operands...)) {
  return nb::cpp_function(
      [=](nb::handle out, detail::conditional<true, nb::handle, Operands>... given) {
        const detail::default_float_mode mode;
        const u64 count = count_of(out);
        for (u64 i = 0; i < count; ++i) data_of<T>(out)[i] = function(data_of<T>(given)[i]...);
      });
}

template <class T, class... Operands>
void add_function(const nb::dict& table, const char* name, T (*function)(Operands...)) {
  table[nb::make_tuple(name, detail::type_name<T>())] =
      nb::make_tuple(address_of(function), for_arrays(function));
}

// clang-format off
#define GRIDRAND_FUNCTIONS(X)                                                                    \
  X(abs, T) X(floor, T) X(sqrt, T) X(exp, T) X(expm1, T) X(log, T) X(log1p, T) X(sin, T)         \
  X(cos, T) X(tanh, T) X(erfc, T) X(normal_cdf, T) X(inverse_normal_cdf, T) X(add, T, T)         \
  X(sub, T, T) X(mul, T, T) X(div, T, T) X(min, T, T) X(max, T, T) X(pow, T, T) X(atan2, T, T)   \
  X(fma, T, T, T) X(tan, T) X(asin, T) X(acos, T) X(atan, T) X(sinh, T) X(cosh, T) X(asinh, T)   \
  X(acosh, T) X(atanh, T) X(erf, T) X(exp2, T) X(log2, T) X(log10, T) X(cbrt, T) X(lgamma, T)    \
  X(tgamma, T) X(hypot, T, T)
// clang-format on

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

#undef GRIDRAND_FUNCTIONS
#undef GRIDRAND_DEFINE
#undef GRIDRAND_ADD

// Whether this thread's stack has grown by 4 MiB, half of the usual, since it asked from nearest.
int is_too_deep() {
  thread_local std::uintptr_t top = 0;
  const std::uintptr_t here = address_of(__builtin_frame_address(0));
  top = std::max(top, here);
  return static_cast<int>(top - here > std::uintptr_t{4} << 20);
}

}  // namespace

void bind_functions(nb::module_& module) {
  const nb::dict table;
  add_functions<double>(table);
  add_functions<float>(table);
  module.attr("functions") = table;
  module.attr("is_too_deep") = address_of(&is_too_deep);
}

}  // namespace gridrand::python
