// The seam between the user's function, which headers compile, and the library, which schedules.
#pragma once

#include <functional>
#include <memory>
#include <string>

#include <gridrand/fill/places.hpp>
#include <gridrand/generator.hpp>
#include <gridrand/monte_carlo/errors.hpp>
#include <gridrand/monte_carlo/job.hpp>
#include <gridrand/monte_carlo/methods.hpp>
#include <gridrand/monte_carlo/quasi_tables.hpp>
#include <gridrand/monte_carlo/settings.hpp>

namespace gridrand::monte_carlo::detail {

struct method_description {
  const char* name;
  const char* engine;
  u64 key;  // the seed, or a fingerprint of a secret key
  bool is_secret;
  std::optional<quasi> points;
  bool adapts = false;
};

/// A secret key's comes from a block that neither a draw nor a retry reaches, so it gives nothing
/// away.
template <class Engine>
u64 fingerprint(const typename Engine::key_type& key) {
  if constexpr (is_secret<Engine>) {
    const auto block = Engine::retry_engine::block(key, 0, 0U, u32{scramble_tag});
    return join(block[1], block[0]);
  } else {
    return key.value;
  }
}

template <class Engine>
method_description describe(const plain<Engine>& method) {
  return {"plain", Engine::name, fingerprint<Engine>(method.key), is_secret<Engine>, std::nullopt};
}
template <class Engine>
method_description describe(const antithetic<Engine>& method) {
  return {"antithetic", Engine::name, fingerprint<Engine>(method.key), is_secret<Engine>,
          std::nullopt};
}
inline method_description describe(const quasi& method) {
  return {"quasi", philox::name, method.key.value, false, method};
}
inline method_description describe(const adaptive& method) {
  return {
      "adaptive", philox::name, method.key.value, false, quasi{method.key, method.dimensions + 1},
      true};
}

struct task {
  method_description method;
  int outputs;  // 0 if the function only tallies
  /// Does the job on this thread, or launches it.
  std::function<void(const batch_job&)> run;
  bool takes_tally = false;
  bool lacks_its_tables = false;
  u64 usual_batch_size = 0;  // if the library's own will not do

  /// On a CPU, the same in so many lanes, or null. It is given no job that looks for a fault. The
  /// library times both ways and takes the quicker, unless a test insists. If it throws, the
  /// scalar way does that job again, and all that follow.
  std::function<void(const batch_job&)> run_in_lanes{};
  int lanes = 1;
  bool insists_on_lanes = false;
  double seconds_before_lanes = 0;  // of the scalar way, if lanes have still to be compiled

  std::string label{};              // for settings that have none
  std::string label_of_format_2{};  // what a checkpoint of that format has instead

  /// Tells the user that a checkpoint is of no use. If it is null, standard error does.
  std::function<void(const std::string&)> warn{};

  double* rows = nullptr;  // for keep_samples(), in the memory of whatever runs it
};

/// From what typeid gives.
std::string readable_name(const char* type);

/// Whether there are views among an object's bytes, and a GPU can read none of them.
bool holds_only_host_tables(const void* object, std::size_t bytes);

/// Calls `action` with the rounding and subnormals that a run has.
void in_default_float_mode(const std::function<void()>& action);

result run(on_cpu place, const task& work, const settings& how);
result run(on_cuda place, const task& work, const settings& how);

/// Writes the samples that run() would take to `work.rows`.
void keep_samples(on_cpu place, const task& work, const settings& how);
void keep_samples(on_cuda place, const task& work, const settings& how);

/// Takes the place of run() on a rank that could not get so far, so that the others do not wait for
/// it. It throws, as they all then do.
void fail_together(team& ranks, const std::string& cause);

/// Adapts as a run would, and calls `action` with the source of one of its samples.
void visit_adapted_sample(const task& work, const settings& how, const sample_address& where,
                          const std::function<void(adaptive_source&)>& action);

}  // namespace gridrand::monte_carlo::detail
