#pragma once

#include <gridrand/core/half.hpp>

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

  /// The same for the type at `index` alone.
  template <class Visitor>
  static void with_type_at(int index, Visitor&& visit) {
    ((index-- == 0 ? visit(type_tag<Types>{}) : void()), ...);
  }
#endif

  template <template <class...> class Template>
  using apply = Template<Types...>;
};

template <class... Lists>
struct join_lists;
template <class... Types>
struct join_lists<type_list<Types...>> {
  using type = type_list<Types...>;
};
template <class... First, class... Second, class... Lists>
struct join_lists<type_list<First...>, type_list<Second...>, Lists...>
    : join_lists<type_list<First..., Second...>, Lists...> {};

template <class... Lists>
using joined = typename join_lists<Lists...>::type;

template <class Kept, class... Rest>
struct keep_distinct {
  using type = Kept;
};
template <class... Kept, class Next, class... Rest>
struct keep_distinct<type_list<Kept...>, Next, Rest...>
    : keep_distinct<
          conditional<(is_same<Kept, Next> || ...), type_list<Kept...>, type_list<Kept..., Next>>,
          Rest...> {};

/// A list of the types, without repeats.
template <class... Types>
using distinct = typename keep_distinct<type_list<>, Types...>::type;

using integer_types = type_list<i64, i32, u64, u32, u8>;
using result_types = joined<integer_types, type_list<double, float, f16, bf16>>;

/// The short name of a result type, as the command line spells it.
template <class T>
GRIDRAND_FN constexpr const char* type_name() {
  constexpr int index = result_types::find<T>();
  constexpr array<const char*, 9> names{
      {"i64", "i32", "u64", "u32", "u8", "f64", "f32", "f16", "bf16"}};
  static_assert(index >= 0);
  return names[index];
}

}  // namespace gridrand::detail
