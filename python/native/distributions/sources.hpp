// Draws from the driver's sources, one call for each value.
#pragma once

#include <catalogue/catalogue.hpp>
#include <vector>

#include "any_source.hpp"
#include "parameters.hpp"

namespace gridrand::python {

/// The sources of some samples, which Python draws from side by side.
struct lent_sources {
  std::vector<any_source> rows;
};

template <class Result>
using draw_function = Result (*)(any_source*, double, double, double, double, i64, i64, i64,
                                 const table_view*);

struct source_functions {
  /// What compiled Python calls. Each is a draw_function.
  void* as_in_numpy;
  void* as_in_library;
  /// Row r of the `count` values comes from source r. Returns whether no draw was faulty.
  bool (*fill)(const catalogue::entry&, void* function, lent_sources&, const parameter_arrays&,
               const table_view&, void* out, u64 count, unsigned threads);
};

/// For catalogue::entries()[index]. They are null for halves, and for counts that are cut from i64.
const source_functions& source_functions_of(std::size_t index);

}  // namespace gridrand::python
