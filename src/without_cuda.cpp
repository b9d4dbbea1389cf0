// The CUDA entry points of a build without nvcc. Programs link unchanged, and are told why they
// cannot use a GPU.
#include <string>

#include <gridrand/fill.hpp>

#include "monte_carlo/run/batch_runner.hpp"

namespace gridrand {
namespace {

constexpr const char* reason = "this build of gridrand has no CUDA support";

[[noreturn]] void refuse() {
  throw cuda_error{std::string{"CUDA is not available: "} + reason};
}

}  // namespace

cuda_status query_cuda() {
  return {{}, reason};
}

namespace detail {

device_memory device_allocate(std::size_t /*bytes*/) {
  refuse();
}

void device_write(void* /*to*/, const void* /*from*/, std::size_t /*bytes*/) {
  refuse();
}

void device_deleter::operator()(void* /*memory*/) const {}

void check_cuda(int /*status*/, const char* /*action*/) {
  refuse();
}

bool is_capturing(on_cuda /*place*/) {
  refuse();
}

void check_cuda_fill(on_cuda /*place*/, const void* /*out*/, bool /*generator_on_host*/,
                     std::initializer_list<const void*> /*inputs*/) {
  refuse();
}

void permute(on_cuda /*place*/, const permute_job& /*job*/) {
  refuse();
}

void run_sobol(on_cuda /*place*/, const sobol_job& /*job*/, const sobol_law& /*law*/) {
  refuse();
}

void run_rows(on_cuda /*place*/, const listed_source& /*source*/, const row_job& /*job*/) {
  refuse();
}

void pick_logits(on_cuda /*place*/, const logits_job& /*job*/, const listed_source* /*source*/) {
  refuse();
}

void launch_listed(on_cuda /*place*/, const listed_source& /*source*/, const listed_fill& /*job*/) {
  refuse();
}

device_memory start_on_device(int /*engine*/, const void* /*rng*/) {
  refuse();
}

void store_on_device(on_cuda /*place*/, int /*engine*/, void* /*state*/, const void* /*rng*/) {
  refuse();
}

void load_from_device(on_cuda /*place*/, int /*engine*/, const void* /*state*/, void* /*rng*/) {
  refuse();
}

void advance_on_device(on_cuda /*place*/, int /*engine*/, void* /*state*/, const region& /*area*/) {
  refuse();
}

}  // namespace detail

std::unique_ptr<monte_carlo::detail::batch_runner> monte_carlo::detail::make_runner(
    on_cuda /*place*/, const plan& /*run*/, const task& /*work*/) {
  refuse();
}

}  // namespace gridrand
