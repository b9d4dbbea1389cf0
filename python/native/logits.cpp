// sample_logits, on arrays that the package has laid out and gives by their addresses.
#include <nanobind/stl/pair.h>

#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

template <class T>
T* at_address(std::uintptr_t address) {
  return reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

// A number, and the address of one for each row if that is not 0.
template <class T>
using number_or_each = std::pair<T, std::uintptr_t>;

template <class T>
row_number<T> row_number_of(const number_or_each<T>& given) {
  if (given.second == 0) return given.first;
  return each_row<T>{at_address<const T>(given.second)};
}

struct picks {
  int gpu;
  catalogue::any_place place;
  detail::logits_job job;

  void from_cursor(cursor& from) const {
    const current_gpu scope{gpu};
    from.take(job.rows, detail::words_per_pick, [&](catalogue::any_generator& any) {
      std::visit([&](auto where, auto& rng) { detail::pick_with_generator(where, rng, job); },
                 place, any);
    });
  }

  void from_seeds(const number_or_each<u64>& seeds, const number_or_each<u64>& steps) const {
    const current_gpu scope{gpu};
    const released_gil released;
    std::visit(
        [&](auto where) {
          detail::pick_with_seeds(where, job, row_number_of(seeds), row_number_of(steps));
        },
        place);
  }
};

}  // namespace

void bind_logits(nb::module_& module) {
  nb::class_<picks>(module, "Picks")
      .def("__init__",
           [](picks* self, int gpu, std::uintptr_t stream, unsigned threads, std::uintptr_t logits,
              int type, u64 rows, u64 columns, u64 pitch, const number_or_each<float>& temperature,
              std::uintptr_t out, int bytes) {
             new (self) picks{gpu,
                              place_of(gpu, stream, threads),
                              {at_address<const void>(logits), type, rows, columns, pitch,
                               row_number_of(temperature), at_address<void>(out), bytes}};
           })
      .def("from_cursor", &picks::from_cursor)
      .def("from_seeds", &picks::from_seeds);
}

}  // namespace gridrand::python
