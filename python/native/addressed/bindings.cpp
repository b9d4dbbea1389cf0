// Plans for both frameworks, XLA's handlers, and the calls that PyTorch's operators make.
#include <nanobind/stl/array.h>
#include <nanobind/stl/string_view.h>

#include <cstring>

#include "distributions/distribution.hpp"
#include "draw.hpp"
#include "dropout.hpp"
#include "module.hpp"
#include "xla.hpp"

namespace gridrand::python {
namespace {

template <class T>
T* pointer_from(nb::handle number) {
  return static_cast<T*>(at_address(nb::cast<std::uintptr_t>(number)));
}

// A number, or for an array a tuple: whether it holds floats, its repeat and its period.
draw_plan::parameter parameter_from(nb::handle given, const catalogue::parameter& wanted,
                                    const std::string& name) {
  if (PyTuple_Check(given.ptr())) {
    return {nb::cast<bool>(given[0]) ? draw_plan::floats : draw_plan::wide, 0,
            nb::cast<u64>(given[1]), nb::cast<u64>(given[2])};
  }
  u64 bits = 0;
  if (is_real(wanted)) {
    bits = lane::as_bits(nb::cast<double>(given));
  } else if (i64 negative = 0; !nb::try_cast(given, bits)) {
    if (!nb::try_cast(given, negative)) throw std::invalid_argument{name + " must fit 64 bits"};
    bits = static_cast<u64>(negative);
  }
  return {draw_plan::number, bits, 1, 1};
}

nb::bytes plan_draw(const distribution& law, std::size_t type, u64 columns, const nb::list& given,
                    const std::array<u64, 5>& table, const std::array<u64, 4>& ends) {
  draw_plan plan{law.entries.at(type),
                 columns,
                 {},
                 {table[0], table[1], table[2], table[3], table[4]},
                 {ends[0], ends[1], ends[2], ends[3]}};
  const catalogue::entry& entry = catalogue::entries()[plan.entry];
  for (std::size_t i = 0; i < given.size(); ++i) {
    plan.parameters[static_cast<int>(i)] =
        parameter_from(given[i], entry.parameters.at(i), law.names[i]);
  }
  return nb::bytes{&plan, sizeof plan};
}

// Each part is a number, modulo 2^64, or a tuple of a pointer to one.
address_source address_from(const nb::tuple& parts) {
  address_source made{};
  for (int i = 0; i < 3; ++i) {
    const nb::handle part = parts[i];
    if (PyTuple_Check(part.ptr())) {
      made.in_memory[i] = pointer_from<const u64>(part[0]);
    } else {
      made.numbers[i] = PyLong_AsUnsignedLongLongMask(part.ptr());
    }
  }
  return made;
}

// Calls work(place), and on the host without the GIL if there is much to do.
template <class Work>
void run_on(int gpu, std::uintptr_t stream, unsigned threads, u64 count, const Work& work) {
  const current_gpu scope{gpu};
  std::optional<released_gil> released;
  if (gpu < 0 && count > cursor::few_words) released.emplace();
  work(place_of(gpu, stream, threads));
}

// For each parameter, `given` has a tuple of a pointer if the plan has an array. A float takes the
// place of the plan's real number, and anything else leaves the plan as it is.
void draw_into(const distribution& law, const nb::bytes& plan, const nb::tuple& address,
               const nb::list& given, nb::handle out, nb::handle scratch, int gpu,
               std::uintptr_t stream, unsigned threads) {
  draw_job job{};
  std::memcpy(&job.plan, plan.c_str(), sizeof job.plan);
  job.addresses = address_from(address);
  for (int i = 0; i < static_cast<int>(given.size()); ++i) {
    const nb::handle each = given[i];
    if (PyTuple_CheckExact(each.ptr())) {
      job.arrays[i] = pointer_from<const void>(each[0]);
    } else if (PyFloat_CheckExact(each.ptr())) {
      job.plan.parameters[i].bits = lane::as_bits(PyFloat_AsDouble(each.ptr()));
    }
  }
  job.out = pointer_from<void>(out);
  job.scratch = pointer_from<void>(scratch);
  run_on(gpu, stream, threads, job.plan.columns,
         [&](const catalogue::any_place& place) { draw_at(place, job, law.labels); });
}

void drop_into(std::string_view type, const nb::tuple& address, double keep, nb::handle in,
               nb::handle out, u64 count, int gpu, std::uintptr_t stream) {
  const dropout_job job{address_from(address), keep, pointer_from<const void>(in),
                        pointer_from<void>(out), count};
  run_on(gpu, stream, 1, count,
         [&](const catalogue::any_place& place) { drop_out(place, type, job); });
}

nb::tuple table_parts(weights& table) {
  const table_view view = table.view_on(-1);
  return nb::make_tuple(nb::bytes{view.entries, view.bytes},
                        nb::make_tuple(view.last_column, view.first, view.last,
                                       static_cast<int>(view.kind), view.fits_float ? 1 : 0));
}

nb::dict xla_handlers(bool on_gpu) {
  const auto capsule = [](xla::handler* own) { return nb::capsule{reinterpret_cast<void*>(own)}; };
  const nb::dict made;
  made["gridrand_draw"] = capsule(draw_handler(on_gpu));
  made["gridrand_sample_logits"] = capsule(logits_handler(on_gpu));
  return made;
}

}  // namespace

void bind_addressed(nb::module_& module) {
  module.attr("long_row") = draw_job::long_row;
  module.attr("scratch_bytes") = draw_job::scratch_bytes;
  module.def("plan_draw", plan_draw);
  module.def("draw_into", draw_into);
  module.def("drop_into", drop_into);
  module.def("table_parts", table_parts);
  module.def("xla_handlers", xla_handlers);
  module.def("labels_of", [](const distribution& law) {
    std::string lines;
    for (const std::string& each : law.labels) lines += each + '\n';
    return nb::str{lines.c_str()};
  });
}

}  // namespace gridrand::python
