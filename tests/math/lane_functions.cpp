// Compiled once for each instruction set, which OWN_SET names.
#include "lane_functions.hpp"

#include <catalogue/functions.hpp>
#include <gridrand/math/in_lanes.hpp>

namespace test {
namespace {

namespace detail = gridrand::detail;
using gridrand::u64;

template <class Function, class T, class... Others>
void call(const lane_operands<T>& given, u64 active, T* out) {
  using group = detail::lanes<T, sizeof(T) / 4>;  // one register, and several
  for (int first = 0; first < lanes_of_a_call; first += group::count) {
    group x[3];
    __builtin_memcpy(&x[0], given.a + first, sizeof(group));
    __builtin_memcpy(&x[1], given.b + first, sizeof(group));
    __builtin_memcpy(&x[2], given.c + first, sizeof(group));
    if constexpr (sizeof...(Others) == 0) x[0] = Function::of(x[0], active >> first);
    if constexpr (sizeof...(Others) == 1) x[0] = Function::of(x[0], x[1], active >> first);
    if constexpr (sizeof...(Others) == 2) x[0] = Function::of(x[0], x[1], x[2], active >> first);
    __builtin_memcpy(out + first, &x[0], sizeof(group));
  }
}

#define DEFINE(name, ...)                        \
  struct call_##name {                           \
    template <class... Given>                    \
    GRIDRAND_FN static auto of(Given... given) { \
      return detail::lane_math::name(given...);  \
    }                                            \
  };
GRIDRAND_FUNCTIONS(DEFINE)

template <int Which>
struct call_sincos {
  template <class F>
  GRIDRAND_FN static F of(F x, u64 active) {
    F both[2];
    detail::lane_math::sincos(x, &both[0], &both[1], active);
    return both[Which];
  }
};

#define LIST(name, ...) call<call_##name, __VA_ARGS__>,
template <class T>
constexpr lane_call<T> calls[] = {GRIDRAND_FUNCTIONS(LIST) call<call_sincos<0>, T>,
                                  call<call_sincos<1>, T>};

}  // namespace

template <>
const lane_call<float>* calls_in_lanes<gridrand::isa::OWN_SET, float>() {
  return calls<float>;
}
template <>
const lane_call<double>* calls_in_lanes<gridrand::isa::OWN_SET, double>() {
  return calls<double>;
}

}  // namespace test
