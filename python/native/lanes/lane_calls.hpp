// What widened Python calls, and what fills with arrays of parameters call. Each source file of
// this folder is compiled once for each instruction set, and defines that set's part of what is
// below.
//
// Values pass through memory, as one item for each lane, aligned to 64 bytes. `active` has a bit
// for each lane. The other lanes may hold anything, and may be given anything.
#pragma once

#include <cstddef>
#include <string_view>

#include <gridrand/fill/places.hpp>

namespace gridrand::python {

/// How many lanes a call has. Several registers of words repay the call, and hide latency.
constexpr int lanes_in(isa set) {
  return set == isa::avx512 ? 64 : set == isa::avx2 ? 32 : 16;
}

#if GRIDRAND_VECTOR_BYTES > 0
/// The one that this file is compiled for.
constexpr isa own_isa = GRIDRAND_VECTOR_BYTES == 64   ? isa::avx512
                        : GRIDRAND_VECTOR_BYTES == 32 ? isa::avx2
                                                      : isa::neon;
#endif

/// The calls that monte_carlo/lanes/samplers.hpp describes, with the type erased. The first of each
/// two is for u32, and the second for u64. `out` gets all lanes of one part, and then of the next.
struct any_lane_source {
  void (*take[2])(any_lane_source* self, u64 active, void* out);
  void (*take_parts[2])(any_lane_source* self, u64 active, void* out, int count);
  void (*retry_block)(any_lane_source* self, u64 later, u32 number, u64 wanted, void* out);
  u64 faulty;  // a draw adds the active lanes that have a wrong parameter
};

/// A distribution with parameters in each lane, under NumPy's conventions. It is set up apart, so
/// that parameters which do not change cost nothing at each draw.
struct lane_distribution {
  std::size_t room;  // in bytes, aligned as values are
  /// `given` has a row of lanes for each of law_arguments' four reals and three wholes, and reads
  /// only those that the distribution has. All lanes share the table.
  void (*set_up)(void* room, u64 active, const void* given, const void* table);
  void (*draw)(const void* room, u64 active, any_lane_source* source, void* out);
};

/// By the place in the catalogue. Its calls are null if compiled Python lacks the distribution.
template <isa Set>
lane_distribution lane_distribution_of(std::size_t index);

/// A source for the generators that samples make: Philox, with an address in each lane. Its room
/// starts as zeros, and is an any_lane_source from `open` to `close`.
struct lane_generator_calls {
  std::size_t room;
  /// `given` has a row of lanes for the seeds, the sequences and the positions.
  void (*open)(void* room, const void* given);
  /// Writes the positions, and adds the faulty lanes to those of `run`.
  void (*close)(const void* room, any_lane_source* run, void* out);
};

template <isa Set>
lane_generator_calls lane_generators_of();

/// One of gr::math's. It reads as many operands as it has.
using lane_function = void (*)(void* out, u64 active, const void* a, const void* b, const void* c);

/// By the names of _native.functions, such as "exp" and "f32".
template <isa Set>
lane_function lane_function_of(std::string_view name, std::string_view type);

}  // namespace gridrand::python
