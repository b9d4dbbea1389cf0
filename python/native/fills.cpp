// The fills that the package has planned: any part of any array, on any device.
#include "complaint.hpp"
#include "cursor.hpp"
#include "law.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

void fill_any(cursor& from, const law& which, const nb::tuple& given, const destination& to) {
  const current_gpu scope{to.out.gpu()};
  to.refuse_capture();  // before a table is copied for nothing
  const auto bound = which.bind(arguments_in(given), to.out.gpu());
  if (bound && bound->fault != nullptr) throw complaint{which.entry(), bound->fault};
  parameter_arrays arrays = bound ? parameter_arrays{} : which.arrays(given);
  const u64 words = bound ? bound->words : which.each().words;
  from.take(to.total, words, [&](const catalogue::any_generator& start) {
    for (const auto& [offset, first] : to.rectangles) {
      catalogue::any_generator rng = start;
      void* const out = static_cast<u8*>(to.out.data()) + offset * which.entry().bytes;
      if (bound) {
        bound->fill_slice(to.place, rng, out, to.pitch, to.slice_from(first));
      } else {
        which.each().fill_slice(to.place, rng, arrays, out, to.pitch, to.slice_from(first));
        arrays.first += to.rows * to.columns;
      }
    }
  });
}

}  // namespace

void bind_fills(nb::module_& module) {
  module.def("fill", fill_any);
}

}  // namespace gridrand::python
