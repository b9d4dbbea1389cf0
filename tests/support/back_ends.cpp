#include "back_ends.hpp"

#include <algorithm>
#include <cstring>

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>
#endif

namespace test {

buffer::buffer(const any_place& place, std::size_t bytes)
    : bytes_{bytes}, on_gpu_{std::holds_alternative<gr::on_cuda>(place)} {
#if defined(HAVE_CUDA)
  if (on_gpu_) {
    void* memory = nullptr;
    gr::detail::check_cuda(cudaMalloc(&memory, bytes), "allocating");
    memory_.reset(memory, cudaFree);
    gr::detail::check_cuda(cudaMemset(memory, guard, bytes), "writing guards");
    gr::detail::check_cuda(cudaDeviceSynchronize(), "writing guards");
    return;
  }
#endif
  memory_.reset(operator new(bytes), [](void* memory) { operator delete(memory); });
  std::memset(memory_.get(), guard, bytes);
}

void buffer::write(const void* bytes) const {
#if defined(HAVE_CUDA)
  if (on_gpu_) {
    gr::detail::check_cuda(cudaMemcpy(data(), bytes, bytes_, cudaMemcpyHostToDevice), "writing");
    wait_for(gr::on_cuda{});
    return;
  }
#endif
  std::copy_n(static_cast<const u8*>(bytes), bytes_, data());
}

void wait_for([[maybe_unused]] const any_place& place) {
#if defined(HAVE_CUDA)
  if (std::holds_alternative<gr::on_cuda>(place)) {
    gr::detail::check_cuda(cudaDeviceSynchronize(), "running the test's kernels");
  }
#endif
}

std::vector<u8> buffer::read(std::size_t first, std::size_t bytes) const {
#if defined(HAVE_CUDA)
  if (on_gpu_) {
    std::vector<u8> copy(bytes);
    wait_for(gr::on_cuda{});
    gr::detail::check_cuda(cudaMemcpy(copy.data(), data() + first, bytes, cudaMemcpyDeviceToHost),
                           "reading");
    return copy;
  }
#endif
  return {data() + first, data() + first + bytes};
}

testing::AssertionResult same_bytes(const std::vector<u8>& got, const std::vector<u8>& wanted) {
  if (got == wanted) return testing::AssertionSuccess();
  const auto differs = std::mismatch(got.begin(), got.end(), wanted.begin(), wanted.end());
  return testing::AssertionFailure()
         << "byte " << differs.first - got.begin() << " of " << got.size() << " differs";
}

void gpu_test::SetUp() {
  static const gr::cuda_status cuda = gr::query_cuda();
  if (cuda.devices.empty()) GTEST_SKIP() << "no GPU: " << cuda.problem;
}

void back_end_test::SetUp() {
  if (GetParam() == "cuda") {
    place = gr::on_cuda{};
    gpu_test::SetUp();
    return;
  }
  for (const gr::isa set : gr::available_isas()) {
    place = gr::on_cpu{3, set};
    if (GetParam() == gr::name_of(set)) return;
  }
  GTEST_SKIP() << "this CPU does not have " << GetParam();
}

std::vector<std::string> back_end_names() {
#if defined(__aarch64__)
  return {"scalar", "neon", "cuda"};
#else
  return {"scalar", "avx2", "avx512", "cuda"};
#endif
}

}  // namespace test
