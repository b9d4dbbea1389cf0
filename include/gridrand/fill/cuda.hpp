// The seam between fill() and the CUDA kernels. The library holds the kernels of the listed
// distributions. For any other, nvcc builds the same kernels in the caller's own file.
#pragma once

#include <gridrand/distributions/all.hpp>
#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/device_generator.hpp>

#if defined(__CUDACC__)
#include <gridrand/fill/kernels/launch.cuh>
#endif

namespace gridrand::detail {

/// Throws if there is no GPU, if it cannot write to `out`, or if a graph would repeat the values
/// of a generator that lives on the host.
void check_cuda_fill(on_cuda place, const void* out, bool generator_on_host);

template <class Engine>
void launch_listed(int index, on_cuda place, const cuda_source<Engine>& source, const void* law,
                   void* out, const region& area);

template <class Engine>
void advance_on_device(on_cuda place, device_state<Engine>* state, const region& area);

template <class Engine, class Distribution>
void launch(on_cuda place, const cuda_source<Engine>& source, const Distribution& law,
            typename Distribution::result_type* out, const region& area) {
  constexpr int index = all_distributions::find<Distribution>();
  check_cuda_fill(place, area.empty() ? nullptr : out, source.on_device == nullptr);
  if (area.empty()) return;
  if constexpr (index >= 0) {
    launch_listed(index, place, source, &law, out, area);
  } else {
#if defined(__CUDACC__)
    launch_kernel(place, source, law, out, area);
#else
    static_assert(index >= 0, "a CUDA fill of your own distribution must be compiled by nvcc");
#endif
  }
}

template <class Engine, class Distribution>
void dispatch(on_cuda place, const generator<Engine>& rng, const Distribution& law,
              typename Distribution::result_type* out, const region& area) {
  launch(place, cuda_source<Engine>{rng, nullptr}, law, out, area);
}

template <class Engine, class Distribution>
void dispatch(on_cuda place, device_generator<Engine>& rng, const Distribution& law,
              typename Distribution::result_type* out, const region& area) {
  const generator<Engine> unused{__builtin_bit_cast(
      typename Engine::key_type, array<u8, sizeof(typename Engine::key_type)>{})};
  launch(place, cuda_source<Engine>{unused, device_access::state(rng)}, law, out, area);
  advance_on_device(place, device_access::state(rng), area);
}

}  // namespace gridrand::detail
