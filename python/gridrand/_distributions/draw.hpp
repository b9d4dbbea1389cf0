// A draw as compiled Python asks for it. The module compiles this for the CPU, and NVRTC for a GPU.
#pragma once

#include <gridrand/core/type_list.hpp>
#include <gridrand/distributions/table_view.hpp>

#include "conventions.hpp"

namespace gridrand::python {

/// Whether compiled Python draws from it. Counts of other types are cut from 64 bits.
template <class Law, class Result = typename Law::result_type>
inline constexpr bool is_offered =
    detail::type_list<double, float, i64>::find<Result>() >= 0 ||
    detail::type_list<bits<u8>, bits<u32>, bits<u64>, integers<u64>>::find<Law>() >= 0;

/// Answers a law's from_parameters. One signature serves every law: parameters come sorted by kind.
struct law_arguments {
  array<double, 4> reals;
  array<i64, 3> wholes;
  const table_view* table;
  bool follows_numpy = true;
  int reals_read = 0;
  int wholes_read = 0;

  template <class T>
  GRIDRAND_FN T operator()(const char* /*name*/, T /*standard*/, const char* /*help*/) {
    if constexpr (detail::is_same<T, table_view>) {
      return *table;
    } else if constexpr (detail::is_same<T, double> || detail::is_same<T, float>) {
      return static_cast<T>(reals[reals_read++]);
    } else {
      return static_cast<T>(wholes[wholes_read++]);
    }
  }
};

/// From the arguments of the Generator's method: a law_arguments, or the like for lanes.
template <class Law, class Arguments>
GRIDRAND_FN auto law_from(Arguments& get) {
  if constexpr (detail::has_forms<Law>) {  // integers, whose third whole is `endpoint`
    using namespace lane;
    using T = element<typename Law::result_type>;
    const auto low = get("low", T{}, "");
    const auto high = get("high", T{}, "");
    const auto is_open = same(get("endpoint", u64{}, ""), u64{0});
    const auto is_empty = both(is_open, detail::not_above(high, low));
    const auto last = cast<T>(cast<u64>(high) - when(is_open, u64{1}, 0));
    return Law{when(is_empty, T{1}, low), when(is_empty, T{0}, last)};
  } else {
    return convention<Law>::read(get);
  }
}

/// It sets `is_faulty` if an argument is wrong, since the function may lose the mark on the value.
template <class Law, class Source>
GRIDRAND_FN typename Law::result_type draw_from(Source& source, law_arguments given,
                                                bool& is_faulty) {
  auto law = law_from<Law>(given);
  if constexpr (detail::has_check<Law>) {
    if (GRIDRAND_SELDOM(law.check() != nullptr)) is_faulty = true;
  }
  if constexpr (may_be_point<decltype(law)>) {
    return law.value_for(source.draw(law.law()));
  } else {
    return source.draw(law);
  }
}

}  // namespace gridrand::python
