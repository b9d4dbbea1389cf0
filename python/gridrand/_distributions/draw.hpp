// A draw as compiled Python asks for it. The module compiles this for the CPU, and NVRTC for a GPU.
#pragma once

#include <gridrand/distributions/table_view.hpp>

#include "conventions.hpp"

namespace gridrand::python {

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

/// Takes the arguments of the Generator's method. It sets `is_faulty` if one is wrong, since the
/// function may lose the mark on the value.
template <class Law, class Source>
GRIDRAND_FN typename Law::result_type draw_from(Source& source, law_arguments given,
                                                bool& is_faulty) {
  if constexpr (detail::has_forms<Law>) {  // integers, whose third whole is `endpoint`
    using T = typename Law::result_type;
    if (given.wholes[2] == 0) {
      const bool is_empty = static_cast<T>(given.wholes[1]) <= static_cast<T>(given.wholes[0]);
      given.wholes[1] = is_empty ? 0 : static_cast<i64>(static_cast<u64>(given.wholes[1]) - 1);
      if (is_empty) given.wholes[0] = 1;
    }
  }
  auto law = convention<Law>::read(given);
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
