#include <cstring>
#include <optional>

#include "../cpu/float_mode.hpp"
#include "count_steps.hpp"
#include "shared_kernels.hpp"

namespace gridrand::detail {
namespace {

// A GPU searches for so many counts in about the time that the host takes to find the steps.
constexpr u64 values_that_repay = u64{1} << 23;

/// Null until this thread has asked for enough values of one distribution, in one fill or in many.
template <class Sampler>
const count_steps* steps_of(const Sampler& sampler, u64 values) {
  thread_local unsigned char latest[sizeof sampler];
  thread_local u64 asked_for = 0;
  thread_local std::optional<count_steps> steps;
  // Padding that differs can only cost another table.
  if (std::memcmp(latest, static_cast<const void*>(&sampler), sizeof sampler) != 0) {
    std::memcpy(latest, &sampler, sizeof sampler);
    asked_for = 0;
    steps.reset();
  }
  asked_for += values;
  if (!steps && asked_for >= values_that_repay) {
    const default_float_mode mode;  // as on the GPU
    steps.emplace(sampler);
  }
  return steps ? &*steps : nullptr;
}

/// Only the engines whose words are cheap enough to gain have kernels of their own.
template <class T>
bool try_quick(on_cuda place, const listed_source& source, const count_steps& steps,
               const listed_fill& job) {
  if (job.bytes != sizeof(T)) return false;
  const narrowed<count_steps, T> law{steps};
  bool launched = false;
  source.visit([&](const auto& own) {
    using engine = decltype(own.by_value);
    if constexpr (is_same<engine, generator<philox>>) {
      launched = try_fused<8>(place, own, law, job);
    } else if constexpr (is_same<engine, generator<philox_sfc32>>) {
      launch_stepped(place, own, law, static_cast<T*>(job.out), job.area);
      launched = true;
    }
  });
  return launched;
}

}  // namespace

bool try_count_steps(on_cuda place, const listed_source& source, const listed_fill& job) {
  const count_steps* steps = nullptr;
  all_samplers::with_type_at(job.index, [&](auto tag) {
    using law = typename decltype(tag)::type;
    if constexpr (may_search<law>) {
      const auto& sampler = *static_cast<const law*>(job.sampler);
      if (sampler.searches()) steps = steps_of(sampler, job.area.rows * job.area.columns);
    }
  });
  if (steps == nullptr) return false;
  if (!try_quick<u32>(place, source, *steps, job) && !try_quick<u64>(place, source, *steps, job)) {
    launch_general(place, any_source_of(source), same_law<count_steps>{*steps}, job.out, job.bytes,
                   job.area);
  }
  return true;
}

}  // namespace gridrand::detail
