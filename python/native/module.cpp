// gridrand._native, which only the package calls: its functions trust their arguments.
#include <stdexcept>

#include "arrays/numpy.hpp"
#include "module.hpp"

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
  module.attr("version") = VERSION_TEXT;
#if defined(HAVE_CUDA)
  module.attr("has_cuda") = true;
#else
  module.attr("has_cuda") = false;
#endif
  python::import_numpy();
  python::bind_descriptors(module);
  python::bind_outputs(module);
  python::bind_catalogue(module);
  python::bind_weights(module);
  python::bind_cursor(module);
  python::bind_bit_generator(module);
  python::bind_distributions(module);
  python::bind_methods(module);
  python::bind_rows(module);
  python::bind_logits(module);
  python::bind_orders(module);
  python::bind_points(module);
  python::bind_addressed(module);
  python::bind_draws(module);
  python::bind_array_draws(module);
  python::bind_functions(module);
  python::bind_lane_sets(module);
  python::bind_run_errors(module);
  python::bind_compiled_runs(module);
  python::bind_vectorized_runs(module);
}
