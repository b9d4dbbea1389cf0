// Parameters that are plain numbers, for which the library has its tuned fills.
#pragma once

#include <catalogue/catalogue.hpp>
#include <optional>
#include <vector>

#include "arrays/numpy.hpp"
#include "parameters.hpp"

namespace gridrand::python {

/// For catalogue::entries()[index]. Nothing, if NumPy's conventions leave it only one value.
std::optional<catalogue::bound_law> bind_numbers(std::size_t index, const parameter_arrays& given,
                                                 const table_view& table);

/// The bits of some numbers, of which one is likely to suit the other parameters if any does.
std::vector<u64> stand_ins_for(const catalogue::parameter& unknown);

interval interval_named(nb::handle name);

}  // namespace gridrand::python
