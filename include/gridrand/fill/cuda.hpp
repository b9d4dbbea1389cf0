// The seam between fill() and the CUDA kernels. The library holds the kernels of the listed
// distributions. For any other, and for fill_each, nvcc builds them in the caller's own file.
#pragma once

#include <initializer_list>

#include <gridrand/fill/cuda_source.hpp>
#include <gridrand/fill/device_generator.hpp>
#include <gridrand/fill/parameters.hpp>
#include <gridrand/fill/samplers.hpp>

#if defined(__CUDACC__)
#include <gridrand/fill/kernels/launch.cuh>
#endif

namespace gridrand::detail {

/// Throws if there is no GPU, if it cannot reach `out` or one of `inputs` (null stands for none),
/// or if a graph would repeat the values of a generator that lives on the host.
void check_cuda_fill(on_cuda place, const void* out, bool generator_on_host,
                     std::initializer_list<const void*> inputs = {});

/// A fill by the sampler at `index` in all_samplers.
struct listed_fill {
  int index;
  const void* sampler;
  void* out;
  int bytes;  // of a value
  region area;
};

template <class Engine>
void launch_listed(on_cuda place, const cuda_source<Engine>& source, const listed_fill& job);

template <class Engine>
void advance_on_device(on_cuda place, device_state<Engine>* state, const region& area);

template <class Engine, class Laws, class T>
void launch(on_cuda place, const cuda_source<Engine>& source, const Laws& laws, T* out,
            const region& area) {
  using law = law_of_element<Laws>;
  constexpr bool one_law = is_same<Laws, same_law<law>>;
  check_cuda_fill(place, area.empty() ? nullptr : out, source.on_device == nullptr);
  if (area.empty()) return;
  if constexpr (one_law && listed_as<law> >= 0) {
    const sampler_of<law>& sampler = laws.law;
    launch_listed(place, source, {listed_as<law>, &sampler, out, sizeof *out, area});
  } else {
#if defined(__CUDACC__)
    if constexpr (one_law && !needs_retries<law>) {
      launch_kernel(place, source, laws.law, out, area);
    } else {
      launch_general(place, any_source::of(source), laws, out, sizeof *out, area);
    }
#else
    static_assert(sizeof(Laws) == 0,
                  "on CUDA, fill_each and fills of your own distribution must be compiled by nvcc");
#endif
  }
}

template <class Engine, class Laws, class T>
void dispatch(on_cuda place, const generator<Engine>& rng, const Laws& laws, T* out,
              const region& area) {
  launch(place, cuda_source<Engine>{rng, nullptr}, laws, out, area);
}

template <class Engine, class Laws, class T>
void dispatch(on_cuda place, device_generator<Engine>& rng, const Laws& laws, T* out,
              const region& area) {
  const generator<Engine> unused{__builtin_bit_cast(
      typename Engine::key_type, array<u8, sizeof(typename Engine::key_type)>{})};
  launch(place, cuda_source<Engine>{unused, device_access::state(rng)}, laws, out, area);
  advance_on_device(place, device_access::state(rng), area);
}

}  // namespace gridrand::detail
