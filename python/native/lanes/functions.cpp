// gr::math for the lanes of one call. These need only the alignment of one value, so they serve
// NumPy's arrays too.
#include <catalogue/functions.hpp>
#include <gridrand/math/in_lanes.hpp>

#include "groups.hpp"

namespace gridrand::python {
namespace {

template <class Function, class T, class... Others>
void in_groups(void* out, u64 active, const void* a, [[maybe_unused]] const void* b,
               [[maybe_unused]] const void* c) {
  constexpr int count = 2 * reg::width<T>;
  for_each_group<count>(
      active, [&](int group, u64 own) __attribute__((always_inline)) {
        const auto first = load<T, count>(a, group);
        if constexpr (sizeof...(Others) == 0) {
          store<T>(out, group, Function::of(first, own));
        } else if constexpr (sizeof...(Others) == 1) {
          store<T>(out, group, Function::of(first, load<T, count>(b, group), own));
        } else {
          store<T>(out, group,
                   Function::of(first, load<T, count>(b, group), load<T, count>(c, group), own));
        }
      });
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
