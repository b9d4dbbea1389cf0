// What makes a cursor a numpy.random.BitGenerator, and a class a subclass of
// numpy.random.Generator.
#include <numpy/random/bitgen.h>

#include "cursor.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

template <class Law>
typename Law::result_type next_of(void* from) {
  return static_cast<cursor*>(from)->lend(Law{});
}

// The owner of the capsule must keep the cursor alive.
void lend_through(cursor& from, nb::handle capsule) {
  auto* const table = static_cast<bitgen_t*>(PyCapsule_GetPointer(capsule.ptr(), "BitGenerator"));
  if (table == nullptr) throw nb::python_error{};
  *table = {&from, next_of<bits<u64>>, next_of<bits<u32>>, next_of<uniform<double>>,
            next_of<bits<u64>>};
}

// What next_raw would give one by one, in a new array of uint64.
void fill_raw(cursor& from, nb::handle made) {
  auto* const out = data_of<u64>(made);
  const u64 count = count_of(made);
  from.take_on_host(count, words_per_value<bits<u64>>, [&](catalogue::any_generator& rng) {
    fill(on_cpu{1}, rng, bits<u64>{}, out, count);
  });
}

// Pickles of protocols 0 and 1 from the first release call object.__new__, which refuses a subclass
// of `parent` unless this class stands between them.
nb::object plain_subclass_of(nb::handle parent) {
  PyType_Slot slots[] = {{Py_tp_new, PyType_GetSlot(&PyBaseObject_Type, Py_tp_new)}, {}};
  PyType_Spec spec{"gridrand._native.NumPyGenerator", 0, 0,
                   Py_TPFLAGS_DEFAULT | Py_TPFLAGS_BASETYPE, slots};
  return owned(PyType_FromSpecWithBases(&spec, parent.ptr()));
}

// object.__new__ leaves the fields of `parent` null, and its __init__ expects None in them.
void clear_fields(nb::handle parent, nb::handle self) {
  void* const clear = PyType_GetSlot(reinterpret_cast<PyTypeObject*>(parent.ptr()), Py_tp_clear);
  if (clear == nullptr) throw std::runtime_error{"gridrand cannot extend this NumPy's Generator"};
  reinterpret_cast<inquiry>(clear)(self.ptr());
}

}  // namespace

void bind_bit_generator(nb::module_& module) {
  module.def("lend_through", lend_through);
  module.def("fill_raw", fill_raw);
  module.def("plain_subclass_of", plain_subclass_of);
  module.def("clear_fields", clear_fields);
}

}  // namespace gridrand::python
