#include <gridrand/engines/all.hpp>
#include <gridrand/fill/cuda.hpp>

namespace gridrand {
namespace {

// A kernel and not a copy: its argument is captured at the call, with no staging and no wait.
template <class Engine>
__global__ void store_state(detail::device_state<Engine>* state, generator<Engine> rng) {
  *state = {rng, false};
}

template <class Engine>
__global__ void advance_state(detail::device_state<Engine>* state, detail::region area) {
  generator<Engine> rng = state->rng;
  if (area.fits_after(rng.position())) {
    rng.discard(area.total_words);
    state->rng = rng;
  } else {
    state->refused = true;
  }
}

}  // namespace

template <class Engine>
device_generator<Engine>::device_generator(const generator<Engine>& start) {
  detail::device_state<Engine>* memory = nullptr;
  detail::check_cuda(cudaMalloc(&memory, sizeof *memory), "allocating a device_generator");
  state_.reset(memory);
  store(on_cuda{cudaStreamPerThread}, start);
  detail::check_cuda(cudaStreamSynchronize(cudaStreamPerThread), "starting a device_generator");
}

template <class Engine>
void device_generator<Engine>::store(on_cuda place, const generator<Engine>& rng) {
  detail::start(store_state<Engine>, place, 1, 1, state_.get(), rng);
}

template <class Engine>
generator<Engine> device_generator<Engine>::load(on_cuda place) const {
  using state_type = detail::device_state<Engine>;
  array<u8, sizeof(state_type)> bytes{};
  const char* action = "reading a device_generator";
  detail::check_cuda(
      cudaMemcpyAsync(&bytes, state_.get(), sizeof bytes, cudaMemcpyDeviceToHost, place.stream),
      action);
  detail::check_cuda(cudaStreamSynchronize(place.stream), action);
  const auto copy = __builtin_bit_cast(state_type, bytes);
  if (copy.refused) detail::throw_past_last_position();
  return copy.rng;
}

template <class Engine>
void detail::advance_on_device(on_cuda place, device_state<Engine>* state, const region& area) {
  start(advance_state<Engine>, place, 1, 1, state, area);
}

template class device_generator<philox>;
template class device_generator<chacha20>;
template class device_generator<xorwow>;
template void detail::advance_on_device(on_cuda, device_state<philox>*, const region&);
template void detail::advance_on_device(on_cuda, device_state<chacha20>*, const region&);
template void detail::advance_on_device(on_cuda, device_state<xorwow>*, const region&);

}  // namespace gridrand
