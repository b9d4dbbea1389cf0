// One thread's work: the moments of one batch.
#pragma once

#include <gridrand/monte_carlo/kept_rows.hpp>
#include <gridrand/monte_carlo/samplers.hpp>
#include <gridrand/monte_carlo/sums.hpp>

namespace gridrand::monte_carlo::detail {

template <class Method, class Function, int Outputs = outputs_of<Method, Function>, class Job>
GRIDRAND_FN double* moments_of(const Job& job, u64 batch) {
  const moments_shape shape{Outputs, job.shape.controls, {}};
  return job.moments + (batch - job.first) * (is_same<Job, row_job> ? row_moments : shape.size());
}

template <class Method, class Function, int Outputs = outputs_of<Method, Function>,
          class Job = bare_job>
GRIDRAND_FN auto sums_for([[maybe_unused]] const Job& job, [[maybe_unused]] u64 batch) {
  using returned = returned_by<Method, Function>;
  if constexpr (is_same<Job, row_job>) {
    return kept_rows{job, batch};
  } else if constexpr (Outputs > most_paired_outputs) {
    return wide_sums<Outputs>{job.shape, moments_of<Method, Function>(job, batch)};
  } else if constexpr (sampler<Method>::keeps_booleans &&
                       !takes_tally<Function, source_of<Method>> &&
                       (is_same<returned, bool> || is_same<returned, array<bool, Outputs>>)) {
    return counted_sums<Outputs>{};
  } else {
    return shifted_sums<Outputs>{};
  }
}

/// How many times a batch stops to note its opening.
template <class Method>
GRIDRAND_FN int stops_in([[maybe_unused]] const bare_job& job, [[maybe_unused]] u64 batch) {
  if constexpr (sampler<Method>::has_openings) {
    return job.openings != nullptr && batch < job.cut.replicates ? opening_halvings : 0;
  } else {
    return 0;
  }
}

/// How many of its `count` samples a batch has at a stop. The last stop has no halving.
GRIDRAND_FN u32 samples_to_stop(u32 count, int halvings) {
  return ((count - 1) >> halvings) + 1;
}

GRIDRAND_FN double* opening_of(const bare_job& job, u64 batch, int halvings) {
  const u64 row = (batch - job.first) * opening_halvings + halvings - 1;
  return job.openings + row * job.shape.outputs;
}

/// For any job. It calls the function in one place, which leads GCC to inline even a long lambda.
/// A call would keep the generator in memory, and take up to four times as long.
template <class Method, class Function, class Watch, class Sums>
GRIDRAND_FN void sum_batch(const batch_job& job, u64 batch, const Method& method,
                           const Function& function, Watch watch, Sums sums, double* moments) {
  const u32 count = job.cut.samples_in(batch);
  sampler<Method> samples{method, job, batch};
  listener ear{give_up_sample};
  watch.listen_with(ear);
  u32 i = 0;
  for (int halvings = stops_in<Method>(job, batch);; --halvings) {
    const u32 stop = worked_out_once(samples_to_stop(count, halvings));
    GRIDRAND_ROLLED
    for (; i < stop; ++i) {
      const auto values = samples.next(function, watch);
      GRIDRAND_SELDOM(i == 0) ? sums.start(values) : sums.add(values);
    }
    if (halvings == 0) break;
    sums.write_means(stop, opening_of(job, batch, halvings));
  }
  sums.write(count, moments);
  samples.finish(job);
  watch.finish(moments);
}

template <class Job, class Method, class Function, class Watch>
GRIDRAND_FN void run_batch(const Job& job, u64 batch, const Method& method,
                           const Function& function, const Watch& watch) {
  constexpr int outputs = outputs_of<Method, Function>;
  using Called = conditional<(outputs > most_outputs), lending_rows<Method, Function, outputs>,
                             const Function&>;
  Called called(function);
  sum_batch(job, batch, method, called, watch, sums_for<Method, Function>(job, batch),
            moments_of<Method, Function>(job, batch));
}

template <class Method, class Function, class Job = batch_job>
inline constexpr bool has_bare_kernel =
    !is_same<Job, row_job> &&
    can_run_bare(is_same<Method, adaptive>, takes_tally<Function, source_of<Method>>,
                 outputs_of<Method, Function>);

/// Copies of such a function would push each other out of a GPU's instruction cache. Four of them
/// cost tau-leaping five sixths of its speed.
template <class Function, class = void>
inline constexpr bool is_long = false;
template <class Function>
inline constexpr bool is_long<Function, decltype(void(Function::is_long))> = Function::is_long;

template <class Method, class Function>
GRIDRAND_FN void run_bare_batch(const bare_job& job, u64 batch, const Method& method,
                                const Function& function) {
  const u32 count = job.cut.samples_in(batch);
  sampler<Method> samples{method, job, batch};
  auto sums = sums_for<Method, Function>(job, batch);
  bare_watch watch;
  listener ear;
  watch.listen_with(ear);
  sums.start(samples.next(function, watch));
  u32 i = 1;
  for (int halvings = stops_in<Method>(job, batch);; --halvings) {
    const u32 stop = samples_to_stop(count, halvings);
#if defined(__CUDA_ARCH__)
    constexpr int unrolled = is_long<Function> ? 1 : sampler<Method>::unrolled;
#pragma unroll unrolled
#endif
    for (; i < stop; ++i) sums.add(samples.next(function, watch));
    if (halvings == 0) break;
    sums.write_means(stop, opening_of(job, batch, halvings));
  }
  double* const moments = moments_of<Method, Function>(job, batch);
  sums.write(count, moments);
  samples.finish(job);
  watch.finish(moments);
}

#if !defined(__CUDACC_RTC__)
/// Handles cut_short. The library takes the batches that have a count, and searches them before it
/// rethrows.
inline void spoil_and_leave(const batch_job& job, u64 batch, double* moments) {
  moments[0] = job.cut.samples_in(batch);
  spoil_if(true, moments);
  if (job.first_fault == nullptr) throw;
}

// Hidden from nvcc's device pass, so that a function for the host alone draws no complaint.
template <class Job, class Method, class Function>
void run_on_host([[maybe_unused]] const Job& job, [[maybe_unused]] const Method& method,
                 [[maybe_unused]] const Function& function) {
#if !defined(__CUDA_ARCH__)
  for (u64 batch = job.first; batch < job.end; ++batch) {
    try {
      run_batch(job, batch, method, function, full_watch<u64>{job, job.cells});
    } catch (const cut_short&) {
      spoil_and_leave(job, batch, moments_of<Method, Function>(job, batch));
    }
  }
#endif
}
#endif

}  // namespace gridrand::monte_carlo::detail
