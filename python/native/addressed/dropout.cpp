#include "dropout.hpp"

#include <cstdint>
#include <fill/cpu/float_mode.hpp>
#include <gridrand/core/marks.hpp>
#include <gridrand/fill.hpp>
#include <stdexcept>

#include "distributions/late_fault.hpp"

namespace gridrand::python {
namespace {

template <class T>
using factor_for = detail::computed_as<T>;

template <class T>
GRIDRAND_FN T scaled(T value, factor_for<T> factor) {
  const auto product = lane::mul(static_cast<factor_for<T>>(value), factor);
  if constexpr (std::is_same_v<T, f16>) {  // round_to takes only what fits
    if (product >= 65520.0F || product <= -65520.0F) {
      return {static_cast<u16>((value.bits & 0x8000U) | 0x7C00U)};
    }
  }
  return detail::round_to<T>(product);
}

template <class T>
T scaled_on_host(T value, factor_for<T> factor) {
  if constexpr (detail::is_half<T>) {
    return scaled(value, factor);
  } else {
    return value * factor;  // which the compiler may put in vectors
  }
}

template <class T>
void drop_on_cpu(const dropout_job& job, factor_for<T> factor) {
  const address start = job.start.read();
  if (!start.holds(job.count, 1)) detail::throw_past_last_position();
  generator<> rng = start.at_value(0, 1);
  constexpr u64 tile = 8192;
  u8 kept[tile];
  for (u64 first = 0; first < job.count; first += tile) {
    const u64 count = detail::lesser(tile, job.count - first);
    fill(on_cpu{1}, rng, bernoulli<u8>{job.keep}, kept, count);
    const T* const in = static_cast<const T*>(job.in) + first;
    T* const out = static_cast<T*>(job.out) + first;
    for (u64 i = 0; i < count; ++i) out[i] = scaled_on_host(in[i], factor);
    for (u64 i = 0; i < count; ++i) {
      const T value = out[i];
      out[i] = kept[i] != 0 ? value : T{};
    }
  }
}

#if defined(__CUDACC__)

constexpr int run = 4;  // the values of one block of Philox

template <class T>
__global__ void drop_runs(const dropout_job job, const bernoulli<u8> law, factor_for<T> factor,
                          bool is_aligned, u32* late_fault) {
  using values = detail::aligned_values<T, run>;
  const u64 first = (u64{blockIdx.x} * blockDim.x + threadIdx.x) * run;
  if (first >= job.count) return;
  const address start = job.start.read();
  generator<> rng = start.at_value(first, 1);
  const auto next = [&](T value) { return rng.draw(law) != 0 ? scaled(value, factor) : T{}; };
  const T* const in = static_cast<const T*>(job.in) + first;
  T* const out = static_cast<T*>(job.out) + first;
  if (!start.holds(job.count, 1)) {
    *late_fault = 1;
    for (u64 i = 0; i < run && first + i < job.count; ++i) out[i] = detail::marked_value<T>();
  } else if (is_aligned && first + run <= job.count) {
    values own = *reinterpret_cast<const values*>(in);
    GRIDRAND_UNROLL
    for (T& each : own.items) each = next(each);
    *reinterpret_cast<values*>(out) = own;
  } else {
    GRIDRAND_ROLLED
    for (u64 i = 0; i < run && first + i < job.count; ++i) out[i] = next(in[i]);
  }
}

#endif

template <class T>
void drop(const catalogue::any_place& place, const dropout_job& job) {
  const auto factor = static_cast<factor_for<T>>(job.keep > 0 ? 1 / job.keep : 0);
  if (std::holds_alternative<on_cpu>(place)) return drop_on_cpu<T>(job, factor);
#if defined(__CUDACC__)
  const auto ends =
      reinterpret_cast<std::uintptr_t>(job.in) | reinterpret_cast<std::uintptr_t>(job.out);
  const bool may_overrun =
      !job.start.is_known_to_the_host() || !job.start.read().holds(job.count, 1);
  detail::start(drop_runs<T>, std::get<on_cuda>(place), detail::divide_up(job.count, 256 * run),
                256, job, bernoulli<u8>{job.keep}, factor, ends % (run * sizeof(T)) == 0,
                may_overrun ? late_fault_word() : nullptr);
#else
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
#endif
}

}  // namespace

void drop_out(const catalogue::any_place& place, std::string_view type, const dropout_job& job) {
  raise_late_fault();
  if (job.count == 0) return;
  const detail::default_float_mode mode;
  if (type == "f32") return drop<float>(place, job);
  if (type == "f64") return drop<double>(place, job);
  type == "f16" ? drop<f16>(place, job) : drop<bf16>(place, job);
}

}  // namespace gridrand::python
