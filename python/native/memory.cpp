#include "memory.hpp"

#include <nanobind/stl/array.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <gridrand/fill/cuda_source.hpp>

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>
#endif

namespace gridrand::python {

int memory::gpu() const {
  const int kind = array.device_type();
  if (kind == nb::device::cpu::value || kind == nb::device::cuda_host::value) return -1;
  if (kind == nb::device::cuda::value || kind == nb::device::cuda_managed::value) {
    return array.device_id();
  }
  throw nb::type_error("the array is neither on the host nor on a CUDA GPU");
}

#if defined(HAVE_CUDA)

current_gpu::current_gpu(int gpu) {
  if (gpu < 0) return;
  int before = 0;
  detail::check_cuda(cudaGetDevice(&before), "finding the current device");
  if (before == gpu) return;
  detail::check_cuda(cudaSetDevice(gpu), "choosing the array's device");
  before_ = before;
}

current_gpu::~current_gpu() {
  if (before_ >= 0) cudaSetDevice(before_);
}

#else

current_gpu::current_gpu(int gpu) {
  if (gpu >= 0) throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

current_gpu::~current_gpu() = default;

#endif

void bind_memory(nb::module_& module) {
  nb::class_<memory>(module, "Memory")
      .def(nb::init<nb::ndarray<nb::ro>>(), nb::arg().noconvert())
      .def_prop_ro("gpu", &memory::gpu)
      .def_prop_ro("address",
                   [](const memory& self) { return reinterpret_cast<std::uintptr_t>(self.data()); })
      .def_prop_ro("itemsize", [](const memory& self) { return self.array.itemsize(); })
      .def_prop_ro("strides", [](const memory& self) {
        return std::vector<i64>(self.array.stride_ptr(),
                                self.array.stride_ptr() + self.array.ndim());
      });

  using three = std::array<u64, 3>;
  nb::class_<destination>(module, "Destination")
      .def("__init__", [](destination* self, const memory& out, std::uintptr_t stream,
                          unsigned threads, three rows, three columns, std::size_t pitch,
                          std::vector<std::pair<u64, u64>> rectangles) {
        catalogue::any_place place = on_cpu{threads};
        // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how frameworks give their streams
        if (out.gpu() >= 0) place = on_cuda{reinterpret_cast<CUstream_st*>(stream)};
        const slice shape{{rows[0], rows[1], rows[2]}, {columns[0], columns[1], columns[2]}};
        new (self) destination{out, place, shape, pitch, std::move(rectangles)};
      });
}

}  // namespace gridrand::python
