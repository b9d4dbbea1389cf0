#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand::detail {

template <class T>
struct type_tag {
  using type = T;
};

template <class... Types>
struct type_list {
  static constexpr int size = sizeof...(Types);

  /// T's place in the list, or -1.
  template <class T>
  GRIDRAND_FN static constexpr int find() {
    int index = 0;
    return ((is_same<T, Types> || (++index, false)) || ...) ? index : -1;
  }

#if !defined(__CUDACC_RTC__)
  /// Calls visit(type_tag<T>{}) for each type in turn, on the host.
  template <class Visitor>
  static void for_each(Visitor&& visit) {
    (visit(type_tag<Types>{}), ...);
  }
#endif

  template <template <class...> class Template>
  using apply = Template<Types...>;
};

/// The short name of a result type, as the command line spells it.
template <class T>
GRIDRAND_FN constexpr const char* type_name() {
  constexpr int index = type_list<u8, u32, u64, float, double>::find<T>();
  constexpr array<const char*, 5> names{{"u8", "u32", "u64", "f32", "f64"}};
  static_assert(index >= 0);
  return names[index];
}

}  // namespace gridrand::detail
