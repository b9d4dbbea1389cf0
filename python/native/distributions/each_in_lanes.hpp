// The quick way of each.hpp's functions on a CPU: an element in each vector lane. `index` is the
// distribution's place in the catalogue.
#pragma once

#include <catalogue/catalogue.hpp>

#include "parameters.hpp"

namespace gridrand::python {

/// How many of the first `count` elements are known to be right. It is 0 if lanes do not serve.
u64 count_right_in_lanes(std::size_t index, const parameter_arrays& given, u64 count);

/// Returns false, having done nothing, if lanes do not serve.
bool fill_in_lanes(std::size_t index, on_cpu place, catalogue::any_generator& rng,
                   const parameter_arrays& given, detail::value_shape value, void* out,
                   std::size_t pitch, const slice& part);

}  // namespace gridrand::python
