// gridrand._native, which only the package calls: its functions trust their arguments.
#include <nanobind/nanobind.h>

#include "cursor.hpp"
#include "law.hpp"
#include "memory.hpp"
#include "points.hpp"

NB_MODULE(_native, module) {
  namespace python = gridrand::python;
  // A generator in a global, or in a daemon thread, may rightly outlive the module.
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator([](const std::exception_ptr& thrown, void* /*unused*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::out_of_range& error) {
      PyErr_SetString(PyExc_OverflowError, error.what());
    }
  });
  module.attr("version") = GRIDRAND_VERSION;
#if defined(HAVE_CUDA)
  module.attr("has_cuda") = true;
#else
  module.attr("has_cuda") = false;
#endif
  python::bind_memory(module);
  python::bind_laws(module);
  python::bind_cursor(module);
  python::bind_fills(module);
  python::bind_points(module);
}
