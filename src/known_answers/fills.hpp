// Known answers computed by the compiled library.
#pragma once

#include <algorithm>
#include <cstddef>
#include <gridrand/fill.hpp>
#include <known_answers/visit.hpp>

namespace gridrand::known {

inline constexpr std::size_t most_bytes = values * sizeof(u64);

/// Both the host and `place` must reach most_bytes of `memory`, and wait() must end the fill.
template <class Place, class Wait>
u64 digest_of_fill(const answer& known, Place place, void* memory, const Wait& wait) {
  digest sum;
  visit(known, [&](auto engine, auto law) {
    using distribution = typename decltype(law)::type;
    auto rng = generator_of<typename decltype(engine)::type>(known);
    auto* out = static_cast<typename distribution::result_type*>(memory);
    std::fill_n(static_cast<u8*>(memory), most_bytes, u8{0});
    fill(place, rng, law_of<distribution>(known), out, values);
    wait();
    for (int i = 0; i < values; ++i) sum.add(out[i]);
  });
  return sum.value();
}

}  // namespace gridrand::known
