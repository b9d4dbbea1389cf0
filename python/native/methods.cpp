// Method(plain, guarded) calls `guarded` while a compiler watches Python's frames
// (PEP 523), and else `plain`. The same choice in Python would take as long as a draw.
#include <nanobind/nanobind.h>
#include <structmember.h>

#include <cstddef>

#include "arrays.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

struct method {
  PyObject head;
  vectorcallfunc call;
  PyObject* attributes;
  PyObject* plain;
  PyObject* guarded;
};

method& as_method(PyObject* self) {
  return *reinterpret_cast<method*>(self);
}

PyObject* call_method(PyObject* self, PyObject* const* given, std::size_t count, PyObject* names) {
  const bool is_watched =
      _PyInterpreterState_GetEvalFrameFunc(PyInterpreterState_Get()) != _PyEval_EvalFrameDefault;
  const method& own = as_method(self);
  return PyObject_Vectorcall(is_watched ? own.guarded : own.plain, given, count, names);
}

PyObject* new_method(PyTypeObject* type, PyObject* given, PyObject* /*keywords*/) {
  PyObject* plain = nullptr;
  PyObject* guarded = nullptr;
  if (PyArg_UnpackTuple(given, "Method", 2, 2, &plain, &guarded) == 0) return nullptr;
  PyObject* const self = type->tp_alloc(type, 0);
  if (self == nullptr) return nullptr;
  as_method(self).call = call_method;
  as_method(self).plain = Py_NewRef(plain);
  as_method(self).guarded = Py_NewRef(guarded);
  return self;
}

void free_method(PyObject* self) {
  PyTypeObject* const type = Py_TYPE(self);
  Py_XDECREF(as_method(self).attributes);
  Py_DECREF(as_method(self).plain);
  Py_DECREF(as_method(self).guarded);
  type->tp_free(self);
  Py_DECREF(type);
}

// Pickle stores it by name, as it does a function.
PyObject* name_of_method(PyObject* self, PyObject* /*unused*/) {
  return PyObject_GetAttrString(self, "__qualname__");
}

}  // namespace

void bind_methods(nb::module_& module) {
  static PyMemberDef members[] = {
      {"__vectorcalloffset__", T_PYSSIZET, offsetof(method, call), READONLY, nullptr},
      {"__dictoffset__", T_PYSSIZET, offsetof(method, attributes), READONLY, nullptr},
      {}};
  static PyGetSetDef properties[] = {
      {"__dict__", PyObject_GenericGetDict, nullptr, nullptr, nullptr}, {}};
  static PyMethodDef functions[] = {{"__reduce__", name_of_method, METH_NOARGS, nullptr}, {}};
  PyType_Slot slots[] = {{Py_tp_new, reinterpret_cast<void*>(new_method)},
                         {Py_tp_dealloc, reinterpret_cast<void*>(free_method)},
                         {Py_tp_call, reinterpret_cast<void*>(PyVectorcall_Call)},
                         {Py_tp_members, members},
                         {Py_tp_getset, properties},
                         {Py_tp_methods, functions},
                         {}};
  PyType_Spec spec{"gridrand._native.Method", sizeof(method), 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_IMMUTABLETYPE | Py_TPFLAGS_HAVE_VECTORCALL,
                   slots};
  module.attr("Method") = owned(PyType_FromSpec(&spec));
  // torch.compile knows this way to bind, and would call one of our own without its `self`.
  module.def("binding_self",
             [](nb::handle call) { return owned(PyInstanceMethod_New(call.ptr())); });
}

}  // namespace gridrand::python
