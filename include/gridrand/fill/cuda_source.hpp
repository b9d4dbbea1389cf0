#pragma once

#include <gridrand/engines/any_engine.hpp>
#include <gridrand/fill/device_generator.hpp>
#include <gridrand/fill/slice.hpp>

namespace gridrand::detail {

/// Where a fill kernel finds its generator: in device memory if `on_device` is set, else here.
template <class Engine>
struct cuda_source {
  generator<Engine> by_value;
  const device_state<Engine>* on_device;
};

/// A cuda_source of any engine.
struct any_source {
  any_sequence sequence;
  u64 position;
  const void* on_device;

  template <class Engine>
  GRIDRAND_FN static any_source of(const cuda_source<Engine>& source) {
    const generator<Engine>& rng = source.by_value;
    return {any_sequence::of<Engine>(rng.key(), rng.sequence()), rng.position(), source.on_device};
  }

  /// Where the generator stands now.
  [[nodiscard]] GRIDRAND_FN any_source current() const {
    if (on_device == nullptr) return *this;
    if (sequence.uses<philox>()) return loaded<philox>();
    return sequence.uses<chacha20>() ? loaded<chacha20>() : loaded<xorwow>();
  }

 private:
  template <class Engine>
  [[nodiscard]] GRIDRAND_FN any_source loaded() const {
    return of<Engine>({static_cast<const device_state<Engine>*>(on_device)->rng, nullptr});
  }
};

/// Throws cuda_error unless `status`, a cudaError_t, is success.
void check_cuda(int status, const char* action);

}  // namespace gridrand::detail
