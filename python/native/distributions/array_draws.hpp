// The CPU's forms of _distributions/array_draws.hpp: for one source, and for lanes.
#pragma once

#include <gridrand/core/type_list.hpp>

#include "../../gridrand/_distributions/array_draws.hpp"
#include "lanes/lane_calls.hpp"

namespace gridrand::python {

class any_source;

using all_array_draws =
    detail::type_list<on_sphere_draw<double>, on_sphere_draw<float>,
                      multivariate_normal_draw<double>, multivariate_normal_draw<float>,
                      brownian_motion_draw<double>, brownian_motion_draw<float>,
                      dirichlet_draw<double>, dirichlet_draw<float>, multinomial_draw<double>,
                      permutation_draw<i64>, categorical_draw<double>>;

/// After the source come the members of an array_call.
using array_draw = i64 (*)(any_source*, void*, i64, i64, const void*);

/// `given` has a row of lanes for each of those members. The first says which of `rooms` has the
/// items, as _compile/lanes/local_arrays.py lays them out. `out` gets what each lane returns.
using array_draw_in_lanes = void (*)(u64 active, any_lane_source* source, void* const* rooms,
                                     const void* given, void* out);

/// Both go by the place in that list.
array_draw array_draw_of(std::size_t index);
template <isa Set>
array_draw_in_lanes array_draw_in_lanes_of(std::size_t index);

/// Turns `paths` rows of normals into Brownian paths, in place.
template <class T>
void finish_paths(const bridge_step<T>* plan, int times, T* rows, u64 paths);

/// The first entries of an order, by the fills' vector loops where those pay.
void write_entries(const permutation& order, i64* out, int count);

/// This thread's own bytes, aligned to 64, until it asks again. Null if there is no such memory.
void* thread_scratch(std::size_t bytes);

}  // namespace gridrand::python
