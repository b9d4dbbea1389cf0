// gr::math for the lanes of one call. These need only the alignment of one value, so they serve
// NumPy's arrays too.
#include <catalogue/functions.hpp>
#include <gridrand/math/in_lanes.hpp>

#include "lanes/lane_calls.hpp"

namespace gridrand::python {
namespace {

template <class T>
using group = detail::lanes<T, 2>;

template <class T>
GRIDRAND_FN group<T> group_at(const void* items, int first) {
  group<T> loaded;
  GRIDRAND_UNROLL
  for (auto& each : loaded.r) {
    __builtin_memcpy(&each, static_cast<const T*>(items) + first, sizeof each);
    first += detail::reg::width<T>;
  }
  return loaded;
}

template <class Function, class T, class... Others>
void in_groups(void* out, u64 active, const void* a, [[maybe_unused]] const void* b,
               [[maybe_unused]] const void* c) {
  constexpr int count = group<T>::count;
  constexpr int total = lanes_in(own_isa);
  static_assert(total % count == 0);
  GRIDRAND_ROLLED
  for (int first = 0; first < total; first += count) {
    const u64 own = active >> first & detail::all_lanes<count>;
    if (own == 0) continue;
    group<T> made;
    if constexpr (sizeof...(Others) == 0) {
      made = Function::of(group_at<T>(a, first), own);
    } else if constexpr (sizeof...(Others) == 1) {
      made = Function::of(group_at<T>(a, first), group_at<T>(b, first), own);
    } else {
      made = Function::of(group_at<T>(a, first), group_at<T>(b, first), group_at<T>(c, first), own);
    }
    T* place = static_cast<T*>(out) + first;
    GRIDRAND_UNROLL
    for (const auto& each : made.r) {
      __builtin_memcpy(place, &each, sizeof each);
      place += detail::reg::width<T>;
    }
  }
}

#define GRIDRAND_DEFINE(name, ...)               \
  struct call_##name {                           \
    template <class... Given>                    \
    GRIDRAND_FN static auto of(Given... given) { \
      return detail::lane_math::name(given...);  \
    }                                            \
  };
GRIDRAND_FUNCTIONS(GRIDRAND_DEFINE)
#undef GRIDRAND_DEFINE

// The standard library's comparison could be left as a weak symbol of this instruction set.
GRIDRAND_FN bool spells(std::string_view text, const char* word) {
  return text.size() == __builtin_strlen(word) &&
         __builtin_memcmp(text.data(), word, text.size()) == 0;
}

template <class T>
lane_function named(std::string_view wanted) {
#define GRIDRAND_FIND(name, ...) \
  if (spells(wanted, #name)) return in_groups<call_##name, __VA_ARGS__>;
  GRIDRAND_FUNCTIONS(GRIDRAND_FIND)
#undef GRIDRAND_FIND
  return nullptr;
}

}  // namespace

template <>
lane_function lane_function_of<own_isa>(std::string_view name, std::string_view type) {
  return spells(type, "f32") ? named<float>(name) : named<double>(name);
}

}  // namespace gridrand::python
