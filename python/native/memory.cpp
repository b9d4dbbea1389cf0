#include "memory.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/vector.h>

#include <gridrand/fill/cuda_checks.hpp>

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>

#include <fill/cuda/context.hpp>
#endif

namespace gridrand::python {

#if defined(HAVE_CUDA)

int current_gpu::number() {
  int gpu = 0;
  detail::check_cuda(cudaGetDevice(&gpu), "finding the current device");
  return gpu;
}

current_gpu::current_gpu(int gpu) {
  if (gpu < 0) return;
  const int before = number();
  CUctx_st* const context = detail::current_context();
  if (before == gpu && context != nullptr) return;
  detail::check_cuda(cudaSetDevice(gpu), "choosing the array's device");
  before_ = before;
  context_before_ = context;
}

u64 current_gpu::context() {
  unsigned long long found = 0;
  detail::check_cuda(detail::identify_context(&found), "finding the current context");
  return found;
}

current_gpu::~current_gpu() {
  if (context_before_ != nullptr) {
    detail::make_current(context_before_);
  } else if (before_ >= 0) {
    cudaSetDevice(before_);
  }
}

#else

int current_gpu::number() {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

current_gpu::current_gpu(int gpu) {
  if (gpu >= 0) number();
}

u64 current_gpu::context() {
  return 0;
}

current_gpu::~current_gpu() = default;

#endif

int memory::gpu() const {
  const int kind = array.device_type();
  if (kind == nb::device::cpu::value || kind == nb::device::cuda_host::value) return -1;
  if (kind == nb::device::cuda::value) return array.device_id();
  // DLPack need not say whose it is. The package has made its framework's choice current.
  if (kind == nb::device::cuda_managed::value) return current_gpu::number();
  throw nb::type_error("the array is neither on the host nor on a CUDA GPU");
}

catalogue::any_place place_of(int gpu, std::uintptr_t stream, unsigned threads) {
  if (gpu < 0) return on_cpu{threads};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how frameworks give their streams
  return on_cuda{reinterpret_cast<CUstream_st*>(stream)};
}

void destination::refuse_capture() const {
  if (const auto* gpu = std::get_if<on_cuda>(&place)) detail::check_cuda_fill(*gpu, nullptr, true);
}

void bind_memory(nb::module_& module) {
  nb::class_<memory>(module, "Memory")
      .def(nb::init<nb::ndarray<nb::ro>>(), nb::arg().noconvert())
      .def_prop_ro("address",
                   [](const memory& self) { return reinterpret_cast<std::uintptr_t>(self.data()); })
      .def_prop_ro("itemsize", [](const memory& self) { return self.array.itemsize(); });

  nb::class_<destination>(module, "Destination")
      .def("__init__", [](destination* self, const memory& out, std::uintptr_t stream,
                          unsigned threads, u64 total, u64 rows, u64 columns, u64 leap, u64 pitch,
                          std::vector<std::pair<u64, u64>> rectangles) {
        const catalogue::any_place place = place_of(out.gpu(), stream, threads);
        new (self)
            destination{out, place, total, rows, columns, leap, pitch, std::move(rectangles)};
      });
}

}  // namespace gridrand::python
