#include "late_fault.hpp"

#include <atomic>
#include <stdexcept>

#if defined(__CUDACC__)
#include <gridrand/fill/kernels/start.cuh>
#endif

namespace gridrand::python {
namespace {

// CUDA pins whole pages. This one is ours, so a reset of the GPU cannot take it away.
struct alignas(4096) page {
  volatile u32 word;
} shared_with_gpus;
std::atomic<bool> is_shared{false};

#if defined(__CUDACC__)

// A marked row is all NaN, or has every bit set. A sound row's total fits its type, so two of its
// counts never have.
template <class Bits>
__global__ void find_marked_rows(const Bits* entries, u64 rows, u64 columns, Bits infinity,
                                 u32* word) {
  const u64 row = u64{blockIdx.x} * blockDim.x + threadIdx.x;
  if (row >= rows) return;
  const Bits both = entries[row * columns] & entries[(row + 1) * columns - 1];
  const bool is_nan = both << 1 > infinity << 1;
  if (infinity != 0 ? is_nan : columns > 1 && both == static_cast<Bits>(~Bits{0})) *word = 1;
}

#endif

}  // namespace

#if defined(__CUDACC__)

u32* late_fault_word() {
  void* found = nullptr;
  if (cudaHostGetDevicePointer(&found, &shared_with_gpus, 0) != cudaSuccess) {
    // A graph that is being captured would otherwise forbid this.
    cudaStreamCaptureMode mode = cudaStreamCaptureModeRelaxed;
    cudaThreadExchangeStreamCaptureMode(&mode);
    // If another thread is first, this fails and the next call does not.
    cudaHostRegister(&shared_with_gpus, sizeof shared_with_gpus,
                     cudaHostRegisterPortable | cudaHostRegisterMapped);
    cudaThreadExchangeStreamCaptureMode(&mode);
    cudaGetLastError();
    detail::check_cuda(cudaHostGetDevicePointer(&found, &shared_with_gpus, 0),
                       "sharing a page with the GPU");
  }
  is_shared = true;
  return static_cast<u32*>(found);
}

void look_for_marked_rows(on_cuda place, const void* out, u64 rows, u64 columns, u64 bytes,
                          bool is_real) {
  const auto look = [&](auto infinity) {
    using bits = decltype(infinity);
    detail::start(find_marked_rows<bits>, place, detail::divide_up(rows, 256), 256,
                  static_cast<const bits*>(out), rows, columns, is_real ? infinity : bits{0},
                  late_fault_word());
  };
  if (rows == 0) return;
  bytes == 8   ? look(detail::real_format<double>::infinity)
  : bytes == 4 ? look(detail::real_format<float>::infinity)
               : look(u8{0});
}

#else

u32* late_fault_word() {
  return nullptr;
}

void look_for_marked_rows(on_cuda /*place*/, const void* /*out*/, u64 /*rows*/, u64 /*columns*/,
                          u64 /*bytes*/, bool /*is_real*/) {}

#endif

void forget_late_faults() {
  is_shared = false;
}

void raise_late_fault() {
  if (!is_shared || shared_with_gpus.word == 0) return;
  shared_with_gpus.word = 0;
  throw std::invalid_argument{
      "an earlier call had a bad parameter on a GPU, so some of its values are wrong"};
}

}  // namespace gridrand::python
