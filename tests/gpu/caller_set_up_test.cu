// The caller's own compiler flags and context. This file is built with --default-stream per-thread.
#include <cuda.h>
#include <dlfcn.h>

#include <chrono>
#include <map>

#include "monte_carlo/thread_team.hpp"
#include "support/back_ends.hpp"

namespace test {
namespace {

void succeed(cudaError_t status) {
  gr::detail::check_cuda(status, "running a test");
}

/// A law, and a function for the driver, that give the number in device memory.
struct reads_number {
  using input_type = u32;
  using result_type = float;
  const float* number;

  GRIDRAND_FN float operator()(u32 /*word*/) const { return *number; }
  GRIDRAND_FN float operator()(gr::generator<>& /*rng*/) const { return *number; }
};

using default_stream = gpu_test;

// The legacy stream waits for a blocking one, and a thread's own stream does not.
TEST_F(default_stream, is_the_legacy_one_under_any_flags) {
  const gr::on_cuda place{};
  const buffer written{place, std::vector<float>{1000}};
  const buffer number{place, sizeof(float)};
  const buffer out{place, sizeof(float)};
  const reads_number reader{number.data<float>()};
  const gr::portable table{gr::sobol_table{1}};
  auto rng = generator_at({});
  const auto filled = [&] { return out.read<float>()[0]; };
  const std::map<std::string, std::function<double()>> calls{
      {"fill", [&] { return gr::fill(place, rng, reader, out.data<float>(), 1), filled(); }},
      {"fill_each",
       [&] {
         gr::fill_each<gr::normal<float>>(place, rng, out.data<float>(), 1, reader.number, 0.0F);
         return filled();
       }},
      {"fill_sobol",
       [&] { return fill_sobol(place, gr::sobol{table}, reader, out.data<float>(), 1), filled(); }},
      {"estimate", [&] { return mc::estimate(place, mc::plain{gr::seed{1}}, reader, 9)[0].mean; }}};

  cudaStream_t blocking = nullptr;
  succeed(cudaStreamCreate(&blocking));
  const auto pause = [](void* /*data*/) {
    std::this_thread::sleep_for(std::chrono::milliseconds{200});
  };
  for (const auto& [name, call] : calls) {
    succeed(cudaMemset(number.data(), 0, sizeof(float)));
    succeed(cudaDeviceSynchronize());
    EXPECT_EQ(call(), 0) << name;  // loads the kernel, which waits for the GPU
    succeed(cudaLaunchHostFunc(blocking, pause, nullptr));
    succeed(cudaMemcpyAsync(number.data(), written.data(), sizeof(float), cudaMemcpyDeviceToDevice,
                            blocking));
    EXPECT_EQ(call(), 1000) << name;
  }
  succeed(cudaStreamDestroy(blocking));
}

// The tests must start on a machine that has no driver.
template <class... Arguments>
void driver(const char* name, Arguments... arguments) {
  void* const function = dlsym(dlopen("libcuda.so.1", RTLD_LAZY), name);
  ASSERT_EQ(reinterpret_cast<CUresult (*)(Arguments...)>(function)(arguments...), CUDA_SUCCESS)
      << name;
}

bool primary_context_is_active() {
  unsigned flags = 0;
  int active = 0;
  driver("cuDevicePrimaryCtxGetState", CUdevice{0}, &flags, &active);
  return active != 0;
}

using own_context = gpu_test;

TEST_F(own_context, serves_the_driver_on_each_of_its_threads_and_stays_current) {
  driver("cuInit", 0U);
  const bool was_active = primary_context_is_active();
  CUcontext own = nullptr;
  driver("cuCtxCreate_v2", &own, 0U, CUdevice{0});
  const mc::quasi method{gr::seed{1}, 3};
  const auto run = [&](int /*rank*/, const mc::settings& how) {
    driver("cuCtxSetCurrent", own);
    mc::result found = mc::estimate(gr::on_cuda{}, method, renewal{}, how);
    CUcontext current = nullptr;
    driver("cuCtxGetCurrent", &current);
    EXPECT_EQ(current, own);
    return found;
  };
  const mc::settings how = full_settings(1 << 17, 2);
  const std::string wanted = text_of(mc::estimate(gr::on_cpu{}, method, renewal{}, how));
  EXPECT_EQ(text_of(run(0, how)), wanted);
  EXPECT_EQ(among(2, how, run), std::vector<std::string>(2, wanted));
  EXPECT_EQ(primary_context_is_active(), was_active);
  driver("cuCtxDestroy_v2", own);
}

using under_capture = gpu_test;

TEST_F(under_capture, estimate_is_refused_and_the_capture_goes_on) {
  succeed(cudaStreamBeginCapture(cudaStreamPerThread, cudaStreamCaptureModeGlobal));
  const std::string message = message_of<std::logic_error>([] {
    mc::estimate(gr::on_cuda{cudaStreamPerThread}, mc::quasi{gr::seed{1}, 3}, renewal{}, 64);
  });
  cudaGraph_t graph = nullptr;
  EXPECT_EQ(cudaStreamEndCapture(cudaStreamPerThread, &graph), cudaSuccess);
  EXPECT_TRUE(mentions(message, "cannot be captured"));
  succeed(cudaGraphDestroy(graph));
}

}  // namespace
}  // namespace test
