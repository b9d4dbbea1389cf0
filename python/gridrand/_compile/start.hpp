// gridrand.jit.generator on a GPU.
#pragma once

#include <gridrand/generator.hpp>

namespace gridrand::python {

/// Compiled Python has set Room bytes aside for `rng`.
template <int Room, class Engine>
GRIDRAND_FN void start(generator<Engine>& rng, u64 key, u64 which, u64 first) {
  static_assert(sizeof rng <= Room);
  rng = generator<Engine>{seed{key}, sequence{which}, position{first}};
}

}  // namespace gridrand::python
