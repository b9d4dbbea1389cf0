// What makes a cursor a numpy.random.BitGenerator, and a class an heir of numpy.random.Generator.
#include <numpy/random/bitgen.h>

#include <algorithm>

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

// Pickles of protocols 0 and 1 from the first release call object.__new__, which refuses any heir
// of a compiled class. After this it makes one, with the compiled class's fields all null.
void make_as_object(nb::handle heir) {
  reinterpret_cast<PyTypeObject*>(heir.ptr())->tp_new = PyBaseObject_Type.tp_new;
}

// Gives `heir` the fields of `donor`, whose class is the compiled one, whatever their layout.
void exchange_fields(nb::handle donor, nb::handle heir) {
  char* const given = reinterpret_cast<char*>(donor.ptr());
  std::swap_ranges(given + sizeof(PyObject), given + Py_TYPE(donor.ptr())->tp_basicsize,
                   reinterpret_cast<char*>(heir.ptr()) + sizeof(PyObject));
}

}  // namespace

void bind_bit_generator(nb::module_& module) {
  module.def("lend_through", lend_through);
  module.def("make_as_object", make_as_object);
  module.def("exchange_fields", exchange_fields);
}

}  // namespace gridrand::python
