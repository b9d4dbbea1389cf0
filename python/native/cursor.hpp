// A generator that Python's threads may share.
//
// It has no lock, so fork() cannot catch one held. A call takes its words while it has the GIL, and
// then fills from a copy without it.
#pragma once

#include <catalogue/catalogue.hpp>
#include <gridrand/fill.hpp>

#include "gil.hpp"
#include "memory.hpp"

namespace gridrand::python {

struct cursor {
  catalogue::any_generator rng;
  u64 spawned = 0;  // how many labels have gone to children

  /// Calls work(a copy of the generator) for `count` values of `words` words.
  template <class Work>
  void take(u64 count, u64 words, const Work& work) {
    catalogue::any_generator start = rng;
    u64 total = 0;
    if (__builtin_mul_overflow(count, words, &total)) detail::throw_past_last_position();
    std::visit(
        [&](auto& own) {
          if (total > 0 && total - 1 > ~own.position()) detail::throw_past_last_position();
          detail::advance(own, total);
        },
        rng);
    const catalogue::any_generator end = rng;
    try {
      const released_gil released;
      work(catalogue::any_generator{start});
    } catch (...) {
      if (rng == end) rng = start;  // unless another thread has gone on from there
      throw;
    }
  }
};

void bind_cursor(nb::module_& module);
void bind_fills(nb::module_& module);

}  // namespace gridrand::python
