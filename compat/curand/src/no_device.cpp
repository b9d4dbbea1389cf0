// The device's streams in a build without nvcc.
#include <gridrand/fill/places.hpp>

#include "stream.hpp"

namespace gridrand::compat {

std::unique_ptr<stream> make_dynamic() {
  throw cuda_error{"this build of gridrand has no CUDA support"};
}

std::unique_ptr<stream> make_device_lanes(engine /*kind*/) {
  return make_dynamic();
}

std::unique_ptr<stream> make_device_mtgp32() {
  return make_dynamic();
}

std::unique_ptr<stream> make_device_mt19937() {
  return make_dynamic();
}

std::unique_ptr<stream> make_device_sobol(engine /*kind*/) {
  return make_dynamic();
}

}  // namespace gridrand::compat
