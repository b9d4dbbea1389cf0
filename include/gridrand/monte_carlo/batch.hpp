// One thread's work: the moments of one batch.
#pragma once

#include <gridrand/monte_carlo/samplers.hpp>
#include <gridrand/monte_carlo/sums.hpp>

namespace gridrand::monte_carlo::detail {

struct no_watch {
  template <int Outputs>
  GRIDRAND_FN array<double, Outputs> operator()(const array<double, Outputs>& values,
                                                const sample_address& /*where*/) const {
    return values;
  }
};

/// Keeps the histogram, and notes the first output that is not finite.
template <class Cell>
struct full_watch {
  bin_rule rule;
  Cell* cells;
  fault* first_fault;

  template <int Outputs>
  GRIDRAND_FN array<double, Outputs> operator()(const array<double, Outputs>& values,
                                                const sample_address& where) const {
    double binned = 0;
    GRIDRAND_UNROLL
    for (int i = 0; i < Outputs; ++i) {
      if (i == rule.output) binned = values[i];
      if (first_fault != nullptr && !first_fault->found && !is_finite(values[i])) {
        *first_fault = {true, where, i, values[i]};
      }
    }
    if (rule.bins > 0) {
#if defined(__CUDA_ARCH__)
      atomicAdd(cells + cell_of(binned), 1);
#else
      ++cells[cell_of(binned)];
#endif
    }
    return values;
  }

 private:
  [[nodiscard]] GRIDRAND_FN int cell_of(double x) const {
    if (ordinal(x) < ordinal(rule.low)) return 0;
    if (ordinal(x) >= ordinal(rule.high)) return rule.bins + 1;
    return 1 +
           lesser(static_cast<int>(lane::mul(lane::sub(x, rule.low), rule.scale)), rule.bins - 1);
  }
};

template <class Method, class Function, class Watch>
GRIDRAND_FN void run_batch(const batch_job& job, u64 batch, const Method& method,
                           const Function& function, const Watch& watch) {
  constexpr int outputs = outputs_of<Method, Function>;
  const u32 count = job.cut.samples_in(batch);
  sampler<Method> samples{method, job, batch};
  using returned = returned_by<Method, Function>;
  constexpr bool counts = !sampler<Method>::averages &&
                          (is_same<returned, bool> || is_same<returned, array<bool, outputs>>);
  conditional<counts, counted_sums<outputs>, shifted_sums<outputs>> sums{
      samples.next(function, watch)};
#if defined(__CUDA_ARCH__)
  // Two samples of two words are one Philox block. More would multiply the code of long functions.
  constexpr int unrolled = !is_same<Watch, no_watch> ? 1 : is_same<Method, plain<xorwow>> ? 4 : 2;
#pragma unroll unrolled
#endif
  for (u32 i = 1; i < count; ++i) sums.add(samples.next(function, watch));
  sums.write(count, job.moments + (batch - job.first) * moments_size(outputs));
}

// Hidden from nvcc's device pass, so that a function for the host alone draws no complaint.
template <class Method, class Function>
void run_on_host([[maybe_unused]] const batch_job& job, [[maybe_unused]] const Method& method,
                 [[maybe_unused]] const Function& function) {
#if !defined(__CUDA_ARCH__)
  for (u64 batch = job.first; batch < job.end; ++batch) {
    if (job.is_watched()) {
      run_batch(job, batch, method, function,
                full_watch<u64>{job.histogram, job.cells, job.first_fault});
    } else {
      run_batch(job, batch, method, function, no_watch{});
    }
  }
#endif
}

}  // namespace gridrand::monte_carlo::detail
