// How anything in bulk takes its words from a generator, and moves it past them.
#pragma once

#include <gridrand/fill/cpu_source.hpp>
#include <gridrand/fill/cuda_source.hpp>

namespace gridrand::detail {

/// Out of line, or every fill would hold a copy of XORWOW's jump.
template <class Engine>
GRIDRAND_OUT_OF_LINE void advance(generator<Engine>& rng, u64 words) {
  rng.discard(words);
}

/// Calls work(source), with a cpu_source or a cuda_source, if the generator has the area's words.
template <class Place, class Engine, class Work>
void take_words(Place /*place*/, generator<Engine>& rng, const region& area, const Work& work) {
  if (!area.fits_after(rng.position())) throw_past_last_position();
  if constexpr (is_same<Place, on_cuda>) {
    work(cuda_source<Engine>{rng, nullptr});
  } else {
    work(cpu_source::of(rng));
  }
  detail::advance(rng, area.total_words);
}

/// Here the kernel must see to it that the generator has those words.
template <class Engine, class Work>
void take_words(on_cuda place, device_generator<Engine>& rng, const region& area,
                const Work& work) {
  const generator<Engine> unused{key_from_words<typename Engine::key_type>(words<8>{})};
  work(cuda_source<Engine>{unused, device_access::state(rng)});
  advance_on_device(place, all_engines::find<Engine>(), device_access::state(rng), area);
}

}  // namespace gridrand::detail
