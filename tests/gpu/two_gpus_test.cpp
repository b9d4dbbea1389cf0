// Memory of another GPU. The linker puts the functions below in the place of CUDA's, so this runs
// on any machine: GPU 1 is current, and all memory is on GPU 0.
#include <cuda_runtime_api.h>

#include <gridrand/fill.hpp>

#include "support/common.hpp"

namespace {
int current_gpus_memory = 0;
bool peers = false;
cudaStreamCaptureStatus capture_status = cudaStreamCaptureStatusNone;
}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming)
extern "C" {
cudaError_t __wrap_cudaGetDevice(int* device) {
  *device = 1;
  return cudaSuccess;
}
cudaError_t __wrap_cudaStreamIsCapturing(cudaStream_t /*stream*/, cudaStreamCaptureStatus* status) {
  *status = capture_status;
  return cudaSuccess;
}
cudaError_t __wrap_cudaPointerGetAttributes(cudaPointerAttributes* found, const void* memory) {
  found->type = cudaMemoryTypeDevice;
  found->device = memory == &current_gpus_memory ? 1 : 0;
  found->devicePointer = found->device == 1 || peers ? const_cast<void*>(memory) : nullptr;
  return cudaSuccess;
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

namespace test {
namespace {

TEST(another_gpu, is_refused_as_an_output_a_table_or_a_generator_unless_it_is_a_peer) {
  const gr::on_cuda place{};
  int* const near = &current_gpus_memory;
  int far = 0;
  auto rng = generator_at({});
  const gr::weight_table weights{{1, 2}};
  gr::table_view far_weights = weights;
  const gr::sobol_table directions{1};
  gr::sobol_view far_directions = directions;
  far_weights.home = far_directions.home = gr::detail::home::device;
  const gr::detail::device_state<gr::philox> far_state{rng, false};

  const auto expect_refused = [](const auto& call) {
    EXPECT_TRUE(mentions(message_of<std::invalid_argument>(call), "on GPU 0, which GPU 1 cannot"));
  };
  expect_refused([&] { gr::fill(place, rng, gr::poisson<int>{}, &far, 1); });
  expect_refused([&] { gr::fill(place, rng, gr::categorical<int>{far_weights}, near, 1); });
  expect_refused([&] { gr::shuffle(place, rng, &far, near, 1); });
  EXPECT_EQ(rng.position(), 0U);
  for (const auto status : {cudaStreamCaptureStatusActive, cudaStreamCaptureStatusNone}) {
    capture_status = status;
    expect_refused([&] {
      gr::fill_sobol(place, gr::sobol{far_directions}, gr::bits<u32>{},
                     reinterpret_cast<u32*>(near), 1);
    });
    expect_refused([&] {
      gr::detail::dispatch(place, gr::detail::cuda_source<gr::philox>{rng, &far_state},
                           gr::detail::same_law<gr::poisson<int>>{gr::poisson<int>{}}, near,
                           {1, 1, 1, 0, 4, 4});
    });
  }

  peers = true;
  EXPECT_NO_THROW(gr::detail::check_cuda_fill(place, &far, true, {&far_state}));
}

}  // namespace
}  // namespace test
