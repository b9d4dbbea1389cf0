#include "packed.hpp"

#include "module.hpp"

namespace gridrand::python {
namespace {

nb::handle descriptors;

// It is made at the first tensor, and never freed, since Python may be gone by then.
struct torch_parts {
  explicit torch_parts(const nb::object& torch)
      : tensor{torch.attr("Tensor")},
        parameter{torch.attr("nn").attr("Parameter")},
        indices{torch.attr("int64")},
        is_grad_enabled{torch.attr("is_grad_enabled")},
        increment_version{torch.attr("autograd").attr("graph").attr("increment_version")},
        current_stream{described_by("stream_reader")(torch)},
        backward_pass{described_by("pass_reader")(torch)} {
    for (const value_type& each : value_types) {
      const char* const name = each.name.data();
      if (nb::hasattr(torch, name)) types[torch.attr(name)] = &each - value_types;
    }
  }

  nb::object tensor, parameter, indices, is_grad_enabled, increment_version, current_stream,
      backward_pass;
  nb::dict types;
  nb::handle data_ptr = interned("data_ptr"), dtype = interned("dtype"),
             get_device = interned("get_device"), is_contiguous = interned("is_contiguous"),
             is_cpu = interned("is_cpu"), is_cuda = interned("is_cuda"),
             is_inference = interned("is_inference"), is_neg = interned("is_neg"),
             nbytes = interned("nbytes"), new_empty = interned("new_empty"),
             requires_grad = interned("requires_grad"), storage_offset = interned("storage_offset"),
             untyped_storage = interned("untyped_storage");
};

const torch_parts* torch_if_imported() {
  static const torch_parts* found = nullptr;
  static const nb::handle name = interned("torch");
  if (found != nullptr) return found;
  PyObject* const torch = PyDict_GetItem(PyImport_GetModuleDict(), name.ptr());
  try {
    if (torch != nullptr) found = new torch_parts{nb::borrow(torch)};
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_AttributeError)) throw;  // else it is still being imported
  }
  return found;
}

bool read_tensor(const torch_parts& torch, nb::handle given, packed_array& found) {
  if (!given.type().is(torch.tensor) && !given.type().is(torch.parameter)) return false;
  const auto is = [](const nb::object& answer) { return answer.is(Py_True); };
  const auto number = [](const nb::object& answer) { return nb::cast<u64>(answer); };
  const bool is_on_gpu = is(given.attr(torch.is_cuda));
  if (!(is_on_gpu || is(given.attr(torch.is_cpu))) || !is(given.attr(torch.is_contiguous)()) ||
      is(given.attr(torch.is_neg)()) ||
      (is(given.attr(torch.requires_grad)) && is(torch.is_grad_enabled()))) {
    return false;
  }
  PyObject* const place = PyDict_GetItem(torch.types.ptr(), given.attr(torch.dtype).ptr());
  if (place == nullptr) return false;
  found.type = &value_types[PyLong_AsSize_t(place)];
  found.lengths = shape::of(given);
  const u64 count = found.lengths.count();
  const u64 end = (number(given.attr(torch.storage_offset)()) + count) * found.type->bytes;
  if (count == 0 || end > number(given.attr(torch.untyped_storage)().attr(torch.nbytes)())) {
    return false;
  }
  found.data = at_address(number(given.attr(torch.data_ptr)()));
  found.gpu = is_on_gpu ? nb::cast<int>(given.attr(torch.get_device)()) : -1;
  found.is_tensor = true;
  return true;
}

}  // namespace

const value_type* type_named(std::string_view name) {
  for (const value_type& each : value_types) {
    if (each.name == name || each.code == name) return &each;
  }
  return nullptr;
}

const value_type* type_of(PyArray_Descr* described) {
  for (const value_type& each : value_types) {
    if (each.number == described->type_num && PyArray_ISNBO(described->byteorder)) return &each;
  }
  return nullptr;
}

bool packed_array::read(nb::handle array) {
  if (PyArray_CheckExact(array.ptr())) {
    PyArrayObject* const own = as_array(array);
    type = type_of(PyArray_DESCR(own));
    lengths = {PyArray_DIMS(own), PyArray_NDIM(own)};
    data = type != nullptr && PyArray_ISCARRAY_RO(own) ? PyArray_DATA(own) : nullptr;
    return data != nullptr;
  }
  try {
    const torch_parts* const torch = torch_if_imported();
    return torch != nullptr && read_tensor(*torch, array, *this);
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_Exception)) throw;
    return false;  // a sparse tensor, or one without memory
  }
}

std::uintptr_t packed_array::stream() const {
  return gpu < 0 ? 0 : nb::cast<std::uintptr_t>(torch_if_imported()->current_stream(gpu));
}

nb::object new_indices_beside(nb::handle tensor, const shape& lengths) {
  const torch_parts& torch = *torch_if_imported();
  return tensor.attr(torch.new_empty)(lengths.as_tuple(), nb::arg("dtype") = torch.indices);
}

void note_written(nb::handle tensor) {
  const torch_parts& torch = *torch_if_imported();
  if (!tensor.attr(torch.is_inference)().is(Py_True)) torch.increment_version(tensor);
}

i64 recomputing_pass() {
  const torch_parts* const torch = torch_if_imported();
  const i64 pass = torch == nullptr ? -1 : nb::cast<i64>(torch->backward_pass());
  return pass >= 0 && described_by("is_running_forward")().is(Py_True) ? pass : -1;
}

void refuse_staging() {
  static const nb::handle name = interned("jax");
  static nb::handle reader;  // what staging.trace_reader gives
  if (!reader) {
    if (PyDict_GetItem(PyImport_GetModuleDict(), name.ptr()) == nullptr) return;
    reader = described_by("trace_reader")().release();
  }
  const nb::object trace = reader[0](nb::none());
  if (!trace.is(reader[1]) && !trace.is_none()) described_by("refuse_staging")();
}

nb::object described_by(const char* function) {
  return descriptors[function];
}

void bind_descriptors(nb::module_& module) {
  module.def("use_descriptors", [](nb::object from) { descriptors = from.release(); });
  module.def("is_recomputing", [] { return recomputing_pass() >= 0; });
}

}  // namespace gridrand::python
