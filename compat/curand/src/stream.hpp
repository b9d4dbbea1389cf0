// What stands behind a generator's handle: one of cuRAND's ways to order values, on one side.
#pragma once

#include <memory>

#include "request.hpp"

struct CUstream_st;

namespace gridrand::compat {

enum class engine { xorwow, mrg32k3a, philox, mtgp32, mt19937, sobol32, sobol64 };

struct stream_settings {
  engine kind;
  bool on_host;
  bool scrambled = false;
  bool seeds_each_lane = false;  // the SEEDED ordering
  bool legacy = false;
  u32 dimensions = 1;
  u64 seed = 0;
  CUstream_st* queue = nullptr;
};

class stream {
 public:
  virtual ~stream() = default;

  virtual void restart(const stream_settings& settings, u64 offset) = 0;

  /// Whether each replay of a graph that held the call would get new values.
  [[nodiscard]] virtual bool advances_in_a_graph(const request& /*call*/) const { return true; }

  /// Returns what cuRAND adds to its running offset, from which a later restart begins.
  virtual u64 generate(const stream_settings& settings, const request& call) = 0;
};

// Those for the device throw cuda_error if there is none.
std::unique_ptr<stream> make_host_lanes(engine kind);
std::unique_ptr<stream> make_device_lanes(engine kind);
std::unique_ptr<stream> make_host_mtgp32();
std::unique_ptr<stream> make_device_mtgp32();
std::unique_ptr<stream> make_host_mt19937();
std::unique_ptr<stream> make_device_mt19937();
std::unique_ptr<stream> make_host_sobol(engine kind);
std::unique_ptr<stream> make_device_sobol(engine kind);
std::unique_ptr<stream> make_dynamic();

}  // namespace gridrand::compat
