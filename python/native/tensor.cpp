#include "tensor.hpp"

namespace gridrand::python {
namespace {

// Python finds an attribute far sooner by a name that it has interned.
nb::handle interned(const char* name) {
  return PyUnicode_InternFromString(name);
}

// It is made at the first tensor, and never freed, since Python may be gone by then.
struct torch_parts {
  explicit torch_parts(const nb::object& torch)
      : tensor{torch.attr("Tensor")},
        parameter{torch.attr("nn").attr("Parameter")},
        int64{torch.attr("int64")},
        is_grad_enabled{torch.attr("is_grad_enabled")},
        increment_version{torch.attr("autograd").attr("graph").attr("increment_version")},
        internals{torch.attr("_C")},
        backward_pass{internals.attr("_current_graph_task_id")} {
    for (const char* name : {"float64", "float32", "float16", "bfloat16", "int64", "int32",
                             "uint64", "uint32", "uint8"}) {
      if (nb::hasattr(torch, name)) type_names[torch.attr(name)] = interned(name);
    }
  }

  nb::object tensor, parameter, int64, is_grad_enabled, increment_version, internals, backward_pass;
  nb::dict type_names;
  nb::handle data_ptr = interned("data_ptr"), dtype = interned("dtype"),
             get_device = interned("get_device"), is_contiguous = interned("is_contiguous"),
             is_cpu = interned("is_cpu"), is_cuda = interned("is_cuda"),
             is_inference = interned("is_inference"), is_neg = interned("is_neg"),
             itemsize = interned("itemsize"), nbytes = interned("nbytes"),
             new_empty = interned("new_empty"), numel = interned("numel"),
             raw_stream = interned("_cuda_getCurrentRawStream"),
             requires_grad = interned("requires_grad"), shape = interned("shape"),
             storage_offset = interned("storage_offset"),
             untyped_storage = interned("untyped_storage");
};

const torch_parts* torch_if_imported() {
  static const torch_parts* found = nullptr;
  if (found == nullptr) {
    static const nb::handle name = interned("torch");
    PyObject* const torch = PyDict_GetItem(PyImport_GetModuleDict(), name.ptr());
    if (torch != nullptr) found = new torch_parts{nb::borrow(torch)};
  }
  return found;
}

std::optional<plain_tensor> read_tensor(const torch_parts& torch, nb::handle out) {
  if (!out.type().is(torch.tensor) && !out.type().is(torch.parameter)) return {};
  const auto is = [](const nb::object& answer) { return answer.is(Py_True); };
  const auto number = [](const nb::object& answer) { return nb::cast<u64>(answer); };
  const bool is_on_gpu = is(out.attr(torch.is_cuda));
  if (!(is_on_gpu || is(out.attr(torch.is_cpu))) || !is(out.attr(torch.is_contiguous)()) ||
      is(out.attr(torch.is_neg)()) ||
      (is(out.attr(torch.requires_grad)) && is(torch.is_grad_enabled()))) {
    return {};
  }
  PyObject* const name = PyDict_GetItem(torch.type_names.ptr(), out.attr(torch.dtype).ptr());
  const u64 count = number(out.attr(torch.numel)());
  const u64 end =
      (number(out.attr(torch.storage_offset)()) + count) * number(out.attr(torch.itemsize));
  if (name == nullptr || count == 0 ||
      end > number(out.attr(torch.untyped_storage)().attr(torch.nbytes)())) {
    return {};
  }
  // NOLINTNEXTLINE(performance-no-int-to-ptr)
  auto* const data = reinterpret_cast<void*>(number(out.attr(torch.data_ptr)()));
  if (!is_on_gpu) return plain_tensor{out, nb::borrow(name), data, count, -1, 0};
  const nb::object gpu = out.attr(torch.get_device)();
  return plain_tensor{
      out,   nb::borrow(name),   data,
      count, nb::cast<int>(gpu), number(torch.internals.attr(torch.raw_stream)(gpu))};
}

// Whether PyTorch's checkpoint is a nearer caller than its engine, which runs hooks.
bool is_in_a_checkpoint() {
  nb::object frame = nb::borrow(reinterpret_cast<PyObject*>(PyEval_GetFrame()));
  for (; frame && !frame.is_none(); frame = frame.attr("f_back")) {
    const nb::object module = frame.attr("f_globals").attr("get")("__name__");
    if (module.equal(nb::str{"torch.utils.checkpoint"})) return true;
    if (module.equal(nb::str{"torch.autograd.graph"})) return false;
  }
  return false;
}

}  // namespace

std::optional<plain_tensor> plain_tensor::of(nb::handle out) {
  try {
    const torch_parts* const torch = torch_if_imported();
    return torch == nullptr ? std::nullopt : read_tensor(*torch, out);
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_Exception)) throw;
    return {};  // a sparse tensor, or one without memory
  }
}

i64 recomputing_pass() {
  const torch_parts* torch = nullptr;
  try {
    torch = torch_if_imported();
  } catch (const nb::python_error& error) {
    if (!error.matches(PyExc_AttributeError)) throw;  // else it is still being imported
  }
  if (torch == nullptr) return -1;
  const auto pass = nb::cast<i64>(torch->backward_pass());
  return pass >= 0 && (torch->is_grad_enabled().is(Py_True) || is_in_a_checkpoint()) ? pass : -1;
}

nb::object plain_tensor::shape() const {
  return tensor.attr(torch_if_imported()->shape);
}

nb::object plain_tensor::new_indices(nb::handle lengths) const {
  const torch_parts& torch = *torch_if_imported();
  return tensor.attr(torch.new_empty)(lengths, nb::arg("dtype") = torch.int64);
}

void plain_tensor::note_written() const {
  const torch_parts& torch = *torch_if_imported();
  if (!tensor.attr(torch.is_inference)().is(Py_True)) torch.increment_version(tensor);
}

}  // namespace gridrand::python
