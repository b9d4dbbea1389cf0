// batch.hpp for a function in steps, as one loop. A GPU's thread that ends a call starts its next
// at once, and does not wait for the longest call of its warp. The moments are the same.
#pragma once

#include <gridrand/monte_carlo/batch.hpp>
#include <gridrand/monte_carlo/steps.hpp>

namespace gridrand::monte_carlo::detail {

/// A sampler, turned inside out: `source` serves the call that is under way. `end` has that call's
/// outputs. If it returns true, it has left a sample's in their place.
template <class Method, int Outputs>
class calls {
 public:
  template <class Job>
  GRIDRAND_FN calls(const Method& method, const Job& job, u64 batch)
      : samples_{method, job, batch}, source{samples_.start()} {}

  [[nodiscard]] GRIDRAND_FN sample_address where() const { return samples_.address_of(source); }
  GRIDRAND_FN bool end(array<double, Outputs>& values) {
    samples_.end(source, values[0]);
    return true;
  }
  GRIDRAND_FN void start_sample() { source = samples_.start(); }
  GRIDRAND_FN void finish(const bare_job& job) const { samples_.finish(job); }

 private:
  sampler<Method> samples_;

 public:
  source_of<Method> source;
};

template <class Engine, int Outputs>
class calls<plain<Engine>, Outputs> {
 public:
  GRIDRAND_FN calls(const plain<Engine>& method, const bare_job& /*job*/, u64 batch)
      : source{method.key, sequence{batch}} {}

  [[nodiscard]] GRIDRAND_FN sample_address where() const {
    return {source.sequence(), start_, false};
  }
  GRIDRAND_FN bool end(array<double, Outputs>& /*values*/) const { return true; }
  GRIDRAND_FN void start_sample() { start_ = source.position(); }
  GRIDRAND_FN void finish(const bare_job& /*job*/) const {}

  generator<Engine> source;

 private:
  u64 start_ = 0;
};

template <class Engine, int Outputs>
class calls<antithetic<Engine>, Outputs> {
 public:
  GRIDRAND_FN calls(const antithetic<Engine>& method, const bare_job& /*job*/, u64 batch)
      : source{generator<Engine>{method.key, sequence{batch}}, {}, 0}, other_{source.original} {}

  [[nodiscard]] GRIDRAND_FN sample_address where() const {
    return {other_.sequence(), start_, source.flips != 0};
  }

  GRIDRAND_FN bool end(array<double, Outputs>& values) {
    source.flips = ~source.flips;
    if (source.flips != 0) {
      first_ = values;
      const generator<Engine> reached = source.original;
      source.original = other_;
      other_ = reached;
      return false;
    }
    if (other_.position() > source.original.position()) source.original = other_;
    values = mean_of_pair(first_, values);
    return true;
  }

  GRIDRAND_FN void start_sample() {
    other_ = source.original;
    start_ = other_.position();
  }
  GRIDRAND_FN void finish(const bare_job& /*job*/) const {}

  mirrored_source<Engine> source;

 private:
  generator<Engine> other_;  // where the pair starts, and then where its first call ended
  u64 start_ = 0;
  array<double, Outputs> first_{};
};

/// `team` names the threads of the warp that make this call. Their vote keeps the compiler from
/// turning the loop back into one over samples around one over steps.
template <class Job, class Method, class Function, class Watch>
GRIDRAND_FN void refill_batch(const Job& job, u64 batch, const Method& method,
                              const Function& function, Watch watch, u32 team) {
  const u32 count = job.cut.samples_in(batch);
  calls<Method, outputs_of<Method, Function>> series{method, job, batch};
  auto& rng = series.source;
  auto sums = sums_for<Method, Function>(job, batch);
  tally bins = watch.tally_for(rng);
  typename Function::memory own;
  decltype(function.steps.start(rng, bins, own)) state{};
  const auto finish = [&](decltype(rng) source) {
    return function.steps.finish(source, state, bins);
  };

  int halvings = stops_in<Method>(job, batch);
  u32 taken = 0;
  for (bool is_starting = true; any_in_team(team, taken < count);) {
    if (taken == count) continue;
    if (is_starting) state = function.steps.start(rng, bins, own);
    is_starting = !function.steps.step(rng, state, bins, own);
    if (!is_starting) continue;
    auto values = watch(finish, rng, series.where());
    if (!series.end(values)) continue;
    GRIDRAND_SELDOM(taken == 0) ? sums.start(values) : sums.add(values);
    ++taken;
    for (; halvings > 0 && taken == samples_to_stop(count, halvings); --halvings) {
      sums.write_means(taken, opening_of(job, batch, halvings));
    }
    if (taken < count) series.start_sample();
  }

  double* const moments = moments_of<Method, Function>(job, batch);
  sums.write(count, moments);
  series.finish(job);
  watch.finish(moments);
}

}  // namespace gridrand::monte_carlo::detail
