#include <gridrand/engines/all.hpp>
#include <gridrand/fill/cuda.hpp>

namespace gridrand::detail {
namespace {

// A kernel and not a copy: its argument is captured at the call, with no staging and no wait.
template <class Engine>
__global__ void store_state(device_state<Engine>* state, generator<Engine> rng) {
  *state = {rng, false};
}

template <class Engine>
__global__ void advance_state(device_state<Engine>* state, region area) {
  generator<Engine> rng = state->rng;
  if (area.fits_after(rng.position())) {
    rng.discard(area.total_words);
    state->rng = rng;
  } else {
    state->refused = true;
  }
}

}  // namespace

device_memory start_on_device(int engine, const void* rng) {
  device_memory state;
  all_engines::with_type_at(engine, [&](auto tag) {
    using own = typename decltype(tag)::type;
    const device_state<own> first{*static_cast<const generator<own>*>(rng), false};
    state = device_copy(&first, sizeof first);
  });
  return state;
}

void store_on_device(on_cuda place, int engine, void* state, const void* rng) {
  check_cuda_fill(place, nullptr, false, {state});
  all_engines::with_type_at(engine, [&](auto tag) {
    using own = typename decltype(tag)::type;
    start(store_state<own>, place, 1, 1, static_cast<device_state<own>*>(state),
          *static_cast<const generator<own>*>(rng));
  });
}

void load_from_device(on_cuda place, int engine, const void* state, void* rng) {
  refuse_capture(place, "load waits for its stream, so it cannot be captured in a graph");
  all_engines::with_type_at(engine, [&](auto tag) {
    using own = typename decltype(tag)::type;
    generator<own>& loaded = *static_cast<generator<own>*>(rng);
    device_state<own> copy{loaded, false};
    const char* action = "reading a device_generator";
    check_cuda(cudaMemcpyAsync(&copy, state, sizeof copy, cudaMemcpyDeviceToHost, stream_of(place)),
               action);
    check_cuda(cudaStreamSynchronize(stream_of(place)), action);
    if (copy.refused) throw_past_last_position();
    loaded = copy.rng;
  });
}

void advance_on_device(on_cuda place, int engine, void* state, const region& area) {
  all_engines::with_type_at(engine, [&](auto tag) {
    using own = typename decltype(tag)::type;
    start(advance_state<own>, place, 1, 1, static_cast<device_state<own>*>(state), area);
  });
}

}  // namespace gridrand::detail
