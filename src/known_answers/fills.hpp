// Known answers computed by the compiled library.
#pragma once

#include <catalogue/catalogue.hpp>
#include <cstddef>
#include <known_answers/answer.hpp>

namespace gridrand::known {

inline constexpr std::size_t most_bytes = values * sizeof(u64);

/// `engine` is a place in detail::all_engines.
catalogue::any_generator generator_at(int engine, const address& at);

/// The law, with the table that it needs kept in the memory of `place`.
catalogue::bound_law bind(const catalogue::entry& law, const parameter_list& parameters,
                          const catalogue::any_place& place);

/// Fills most_bytes of `memory` at most. read() waits for that and returns the bytes.
u64 digest_of_fill(const answer& known, const catalogue::any_place& place, void* memory,
                   const std::function<std::vector<u8>()>& read);

}  // namespace gridrand::known
