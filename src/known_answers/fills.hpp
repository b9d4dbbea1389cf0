// Known answers computed by the compiled library.
#pragma once

#include <cstddef>
#include <gridrand/fill.hpp>
#include <known_answers/visit.hpp>
#include <vector>

namespace gridrand::known {

inline constexpr std::size_t most_bytes = values * sizeof(u64);

/// Fills most_bytes of `memory` at most. read() waits for that and returns a vector of the bytes.
template <class Place, class Read>
u64 digest_of_fill(const answer& known, Place place, void* memory, const Read& read) {
  digest sum;
  visit(known, [&](auto engine, auto law) {
    using distribution = typename decltype(law)::type;
    auto rng = generator_of<typename decltype(engine)::type>(known);
    using value = typename distribution::result_type;
    fill(place, rng, law_of<distribution>(known), static_cast<value*>(memory), values);
    const std::vector<u8> bytes = read();
    for (int i = 0; i < values; ++i) sum.add(reinterpret_cast<const value*>(bytes.data())[i]);
  });
  return sum.value();
}

}  // namespace gridrand::known
