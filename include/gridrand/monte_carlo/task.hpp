// The seam between the user's function, which headers compile, and the library, which schedules.
#pragma once

#include <functional>

#include <gridrand/fill/places.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/errors.hpp>
#include <gridrand/monte_carlo/layout.hpp>
#include <gridrand/monte_carlo/methods.hpp>
#include <gridrand/monte_carlo/quasi_source.hpp>
#include <gridrand/monte_carlo/settings.hpp>

namespace gridrand::monte_carlo::detail {

inline constexpr int most_outputs = 16;

/// Moments are an array of doubles: the count, the means, and then the sums of products of
/// deviations from the means, for outputs (0, 0), (1, 0), (1, 1), (2, 0) ...
GRIDRAND_FN constexpr int moments_size(int outputs) {
  return 1 + outputs + outputs * (outputs + 1) / 2;
}

struct bin_rule {
  int bins;  // 0 for no histogram
  int output;
  double low;
  double high;
  double scale;  // bins a unit

  /// With one for what is below the bins, and one for what is above.
  [[nodiscard]] GRIDRAND_FN int cells() const { return bins == 0 ? 0 : bins + 2; }
};

struct fault {
  bool found;
  sample_address where;
  int output;
  double value;
};

/// Its pointers are to the memory of whatever runs it.
struct batch_job {
  layout cut;
  u64 first;
  u64 end;
  double* moments;  // of each batch
  bin_rule histogram;
  u64* cells;
  fault* first_fault;  // null unless the job is one batch that is known to be bad
  quasi_view points;

  [[nodiscard]] GRIDRAND_FN bool is_watched() const {
    return histogram.bins > 0 || first_fault != nullptr;
  }
};

struct method_description {
  const char* name;
  const char* engine;
  u64 key;  // the seed, or a fingerprint of a secret key
  std::optional<quasi> points;
};

inline u64 fingerprint(seed key) {
  return key.value;
}
/// From a block that neither a draw nor a retry reaches, so it gives nothing away.
inline u64 fingerprint(const secret_key& key) {
  const auto block = chacha20::block(key, 0, 0U, u32{scramble_tag});
  return join(block[1], block[0]);
}

template <class Engine>
method_description describe(const plain<Engine>& method) {
  return {"plain", Engine::name, fingerprint(method.key), std::nullopt};
}
template <class Engine>
method_description describe(const antithetic<Engine>& method) {
  return {"antithetic", Engine::name, fingerprint(method.key), std::nullopt};
}
inline method_description describe(const quasi& method) {
  return {"quasi", philox::name, method.key.value, method};
}

struct task {
  method_description method;
  int outputs;
  /// Does the job on this thread, or launches it.
  std::function<void(const batch_job&)> run;
};

/// Calls `action` with the rounding and subnormals that a run has.
void in_default_float_mode(const std::function<void()>& action);

result run(on_cpu place, const task& work, const settings& how);
result run(on_cuda place, const task& work, const settings& how);

}  // namespace gridrand::monte_carlo::detail
