// sample_logits, on arrays that the package has laid out and gives by their addresses, or on plain
// tensors.
#include <nanobind/stl/pair.h>

#include <algorithm>

#include "cursor.hpp"
#include "module.hpp"
#include "tensor.hpp"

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

// The usual call on a GPU, which takes less time than the package would to plan it. Whatever is
// unusual or wrong gives None, with nothing done, so every complaint is the package's.
class usual_batch {
 public:
  static std::optional<usual_batch> of(nb::handle given) {
    const auto logits = plain_tensor::of(given);
    if (!logits || logits->gpu < 0) return {};
    const int type = type_of(*logits, {"float32", "float16", "bfloat16"});
    const nb::object shape = logits->shape();
    if (type < 0 || nb::len(shape) != 2) return {};
    const auto columns = nb::cast<u64>(shape[1]);
    if (columns > most_logit_columns) return {};
    return usual_batch{*logits, nb::make_tuple(shape[0]), type, columns};
  }

  std::optional<number_or_each<u64>> whole(nb::handle given, u64 most) const {
    u64 number = 0;
    if (!PyLong_CheckExact(given.ptr())) return each<u64>(given, {"int64", "uint64"});
    if (!nb::try_cast(given, number) || number > most) return {};
    return {{number, 0}};
  }

  template <class Run>
  nb::object pick(nb::handle temperature, nb::handle out, const Run& run) const {
    const auto heat = heat_of(temperature);
    if (!heat) return nb::none();
    nb::object made = out.is_none() ? logits_.new_indices(rows_) : nb::borrow(out);
    const auto target = beside(made);
    if (!target) return nb::none();
    const int type = type_of(*target, {"int32", "int64"});
    if (type < 0) return nb::none();
    run(picks{logits_.gpu,
              place_of(logits_.gpu, logits_.stream, 0),
              {logits_.data, type_, target->count, columns_, columns_, row_number_of(*heat),
               target->data, 4 << type}});
    if (!out.is_none()) target->note_written();
    return made;
  }

 private:
  using names = std::initializer_list<const char*>;

  usual_batch(plain_tensor logits, nb::object rows, int type, u64 columns)
      : logits_{std::move(logits)}, rows_{std::move(rows)}, type_{type}, columns_{columns} {}

  // The place of its type among `types`, or -1.
  static int type_of(const plain_tensor& tensor, names types) {
    const auto* const found = std::find_if(types.begin(), types.end(), [&](const char* name) {
      return PyUnicode_CompareWithASCIIString(tensor.type_name.ptr(), name) == 0;
    });
    return found == types.end() ? -1 : static_cast<int>(found - types.begin());
  }

  // A tensor on the same GPU, with an element for each row.
  [[nodiscard]] std::optional<plain_tensor> beside(nb::handle given) const {
    auto found = plain_tensor::of(given);
    if (!found || found->gpu != logits_.gpu || !found->shape().equal(rows_)) return {};
    return found;
  }

  template <class T>
  std::optional<number_or_each<T>> each(nb::handle given, names types) const {
    const auto found = beside(given);
    if (!found || type_of(*found, types) < 0) return {};
    return {{0, reinterpret_cast<std::uintptr_t>(found->data)}};
  }

  [[nodiscard]] std::optional<number_or_each<float>> heat_of(nb::handle given) const {
    double number = 0;
    if (!PyFloat_CheckExact(given.ptr()) && !PyLong_CheckExact(given.ptr())) {
      return each<float>(given, {"float32"});
    }
    if (!nb::try_cast(given, number) || !(number >= 0 && number <= 1e30)) return {};
    return {{static_cast<float>(number), 0}};
  }

  plain_tensor logits_;
  nb::object rows_;
  int type_;
  u64 columns_;
};

nb::object usual_from_cursor(cursor& from, nb::handle logits, nb::handle temperature,
                             nb::handle out) {
  const auto batch = usual_batch::of(logits);
  if (!batch) return nb::none();
  return batch->pick(temperature, out, [&](const picks& job) { job.from_cursor(from); });
}

nb::object usual_from_seeds(nb::handle logits, nb::handle seeds, nb::handle steps,
                            nb::handle temperature, nb::handle out) {
  const auto batch = usual_batch::of(logits);
  if (!batch) return nb::none();
  const auto keys = batch->whole(seeds, ~u64{0});
  const auto places = batch->whole(steps, ~u64{0} / detail::words_per_pick);
  if (!keys || !places) return nb::none();
  return batch->pick(temperature, out, [&](const picks& job) { job.from_seeds(*keys, *places); });
}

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
  const auto any = nb::arg().none();
  module.def("usual_picks_from_cursor", usual_from_cursor, nb::arg(), any, any, any);
  module.def("usual_picks_from_seeds", usual_from_seeds, any, any, any, any, any);
}

}  // namespace gridrand::python
