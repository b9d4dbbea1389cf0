#pragma once

#include <gridrand/fill/cuda_checks.hpp>
#include <gridrand/fill/device_generator.hpp>
#include <gridrand/fill/slice.hpp>

namespace gridrand::detail {

/// Where a fill kernel finds its generator: in device memory if `on_device` is set, else here.
template <class Engine>
struct cuda_source {
  static constexpr bool has_listed_engine = is_listed<Engine>;

  generator<Engine> by_value;
  const device_state<Engine>* on_device;

  /// Where the generator stands now. Only a kernel may ask.
  [[nodiscard]] GRIDRAND_FN generator<Engine> current() const {
    return on_device != nullptr ? on_device->rng : by_value;
  }
};

/// A cuda_source of a listed engine, for code that is compiled once for them all.
struct listed_source {
  static constexpr bool has_listed_engine = true;

  template <class Engine>
  listed_source(const cuda_source<Engine>& own)
      : engine{all_engines::find<Engine>()}, source{&own}, on_device{own.on_device} {
    static_assert(is_listed<Engine>, "on CUDA this needs one of the library's engines");
  }

  /// Calls work(cuda_source).
  template <class Work>
  void visit(const Work& work) const {
    all_engines::with_type_at(engine, [&](auto tag) {
      work(*static_cast<const cuda_source<typename decltype(tag)::type>*>(source));
    });
  }

  int engine;
  const void* source;
  const void* on_device;
};

}  // namespace gridrand::detail
