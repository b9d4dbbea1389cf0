// The CUDA entry points of a build without nvcc. Programs link unchanged, and are told why they
// cannot use a GPU.
#include <string>

#include <gridrand/fill.hpp>
#include <gridrand/shares/split.hpp>

#include "monte_carlo/back_end.hpp"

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

template <class Engine>
device_generator<Engine>::device_generator(const generator<Engine>& /*start*/) {
  refuse();
}

template <class Engine>
void device_generator<Engine>::store(on_cuda /*place*/, const generator<Engine>& /*rng*/) {
  refuse();
}

template <class Engine>
generator<Engine> device_generator<Engine>::load(on_cuda /*place*/) const {
  refuse();
}

template class device_generator<philox>;
template class device_generator<chacha20>;
template class device_generator<xorwow>;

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

template <class Engine>
void launch_listed(on_cuda /*place*/, const cuda_source<Engine>& /*source*/,
                   const listed_fill& /*job*/) {
  refuse();
}

template <class Engine>
void advance_on_device(on_cuda /*place*/, device_state<Engine>* /*state*/, const region& /*area*/) {
  refuse();
}

template void launch_listed(on_cuda, const cuda_source<philox>&, const listed_fill&);
template void launch_listed(on_cuda, const cuda_source<chacha20>&, const listed_fill&);
template void launch_listed(on_cuda, const cuda_source<xorwow>&, const listed_fill&);
template void advance_on_device(on_cuda, device_state<philox>*, const region&);
template void advance_on_device(on_cuda, device_state<chacha20>*, const region&);
template void advance_on_device(on_cuda, device_state<xorwow>*, const region&);

}  // namespace detail

void shares::split(on_cuda /*place*/, const secret_key& /*key*/, const scheme& /*method*/,
                   const pictures& /*input*/, const std::vector<view>& /*shares*/,
                   u64 /*first_row*/) {
  refuse();
}

std::unique_ptr<monte_carlo::detail::back_end> monte_carlo::detail::make_back_end(
    on_cuda /*place*/, const plan& /*run*/, const task& /*work*/) {
  refuse();
}

}  // namespace gridrand
