#pragma once

#include <type_traits>

#include "lane_calls.hpp"

namespace gridrand::python {

/// Calls action(the set, as a constant) for each set of vectors that this CPU has, the best last.
template <class Action>
void for_each_lane_set([[maybe_unused]] const Action& action) {
  for ([[maybe_unused]] const isa set : available_isas()) {
#if defined(__x86_64__)
    if (set == isa::avx2) action(std::integral_constant<isa, isa::avx2>{});
    if (set == isa::avx512) action(std::integral_constant<isa, isa::avx512>{});
#elif defined(__aarch64__)
    if (set == isa::neon) action(std::integral_constant<isa, isa::neon>{});
#endif
  }
}

}  // namespace gridrand::python
