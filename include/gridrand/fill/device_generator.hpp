// A generator that lives in device memory. A fill reads and advances it in stream order, so each
// replay of a captured graph draws fresh values.
//
//   gr::device_generator<> rng{gr::generator<>{seed}};
//   cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
//   gr::fill(gr::on_cuda{stream}, rng, law, out, n);
//   cudaStreamEndCapture(stream, &graph);
#pragma once

#include <gridrand/engines/all.hpp>
#include <gridrand/fill/device_memory.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/fill/slice.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

template <class Engine>
struct device_state {
  generator<Engine> rng;
  bool refused;  // a fill would have run past the last position
};

// `engine` is a place in all_engines. `state` is a device_state of that engine in device memory,
// and `rng` one of its generators on the host.
device_memory start_on_device(int engine, const void* rng);
void store_on_device(on_cuda place, int engine, void* state, const void* rng);
void load_from_device(on_cuda place, int engine, const void* state, void* rng);
void advance_on_device(on_cuda place, int engine, void* state, const region& area);

struct device_access {
  template <class DeviceGenerator>
  static auto* state(DeviceGenerator& rng) {
    return static_cast<device_state<typename DeviceGenerator::engine_type>*>(rng.state_.get());
  }
};

}  // namespace detail

/// It must outlive the graphs that use it, and fills from it must not run concurrently. A fill
/// that would run past the last position writes nothing, and load() then reports it.
template <class Engine = philox>
class device_generator {
  static constexpr int engine = detail::all_engines::find<Engine>();
  static_assert(engine >= 0, "a device_generator needs one of the library's engines");

 public:
  using engine_type = Engine;

  /// Allocates on the current device, and waits for the copy.
  explicit device_generator(const generator<Engine>& start)
      : state_{detail::start_on_device(engine, &start)} {}

  /// Reseeds or moves it, in stream order and without waiting.
  void store(on_cuda place, const generator<Engine>& rng) {
    detail::store_on_device(place, engine, state_.get(), &rng);
  }

  /// Waits for the stream and returns where it stands.
  [[nodiscard]] generator<Engine> load(on_cuda place) const {
    generator<Engine> rng{detail::key_from_words<typename Engine::key_type>(words<8>{})};
    detail::load_from_device(place, engine, state_.get(), &rng);
    return rng;
  }

 private:
  friend struct detail::device_access;

  detail::device_memory state_;
};

}  // namespace gridrand
