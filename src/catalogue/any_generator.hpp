// A generator and a place that are chosen at run time.
#pragma once

#include <gridrand/engines/all.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/take_words.hpp>
#include <gridrand/generator.hpp>
#include <variant>

namespace gridrand::catalogue {

template <class... Engines>
using generator_of_any = std::variant<generator<Engines>...>;
using any_generator = detail::all_engines::apply<generator_of_any>;
using any_place = std::variant<on_cpu, on_cuda>;

}  // namespace gridrand::catalogue

namespace gridrand::detail {

/// Calls call(work, source).
template <class Place, class Source>
GRIDRAND_OUT_OF_LINE void take_any_words(Place place, catalogue::any_generator& any,
                                         const region& area, const void* work,
                                         void (*call)(const void*, const Source&)) {
  std::visit(
      [&](auto& rng) {
        take_words(place, rng, area, [&](const Source& source) { call(work, source); });
      },
      any);
}

/// With this every fill takes an any_generator, and is compiled once for all engines.
template <class Place, class Work>
void take_words(Place place, catalogue::any_generator& any, const region& area, const Work& work) {
  using source = conditional<is_same<Place, on_cuda>, listed_source, cpu_source>;
  take_any_words<Place, source>(place, any, area, &work, [](const void* own, const source& from) {
    (*static_cast<const Work*>(own))(from);
  });
}

}  // namespace gridrand::detail
