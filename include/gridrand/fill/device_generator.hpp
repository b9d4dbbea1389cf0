// A generator that lives in device memory. A fill reads and advances it in stream order, so each
// replay of a captured graph draws fresh values.
//
//   gr::device_generator<> rng{gr::generator<>{seed}};
//   cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal);
//   gr::fill(gr::on_cuda{stream}, rng, law, out, n);
//   cudaStreamEndCapture(stream, &graph);
#pragma once

#include <memory>

#include <gridrand/fill/device_memory.hpp>
#include <gridrand/fill/places.hpp>
#include <gridrand/generator.hpp>

namespace gridrand {
namespace detail {

template <class Engine>
struct device_state {
  generator<Engine> rng;
  bool refused;  // a fill would have run past the last position
};

struct device_access {
  template <class DeviceGenerator>
  static auto* state(DeviceGenerator& rng) {
    return rng.state_.get();
  }
};

}  // namespace detail

/// It must outlive the graphs that use it, and fills from it must not run concurrently. A fill
/// that would run past the last position writes nothing, and load() then reports it.
template <class Engine = philox>
class device_generator {
 public:
  using engine_type = Engine;

  /// Allocates on the current device and waits for the copy, so make it before capturing.
  explicit device_generator(const generator<Engine>& start);

  /// Reseeds or moves it, in stream order and without waiting.
  void store(on_cuda place, const generator<Engine>& rng);

  /// Waits for the stream and returns where it stands.
  [[nodiscard]] generator<Engine> load(on_cuda place) const;

 private:
  friend struct detail::device_access;

  std::unique_ptr<detail::device_state<Engine>, detail::device_deleter> state_;
};

}  // namespace gridrand
