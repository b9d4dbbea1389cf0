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

/// A start takes a warp as long for one thread as for all. So threads wait to start together, until
/// they have lost as much time as the last start took. No value depends on that.
class starting_gate {
 public:
  GRIDRAND_FN explicit starting_gate(u32 team) : team_{team} {}

  /// All of the team must come. `start` is called for those that wait, if they have waited enough.
  template <class Start>
  GRIDRAND_FN void pass(bool waits, bool runs, const Start& start) {
    const u32 now = cycles_of_team(team_);
    lost_ += (now - then_) * count_in_team(team_, waits);
    then_ = now;
    if (!any_in_team(team_, lost_ > price_) && any_in_team(team_, runs)) return;
    if (waits) start();
    then_ = cycles_of_team(team_);
    price_ = (then_ - now) * warp_size;
    lost_ = 0;
  }

 private:
  u32 team_;
  u32 then_ = 0;  // the first pass starts all, since none runs
  u32 lost_ = 0;  // in cycles, over all threads
  u32 price_ = 0;
};

/// `team` names the threads of the warp that make this call. Their vote keeps the compiler from
/// turning the loop back into one over samples around one over steps.
template <class Job, class Method, class Function, class Watch>
GRIDRAND_FN void refill_batch(const Job& job, u64 batch, const Method& method,
                              const Function& function, Watch watch, u32 team) {
  const u32 count = job.cut.samples_in(batch);
  calls<Method, outputs_of<Method, Function>> series{method, job, batch};
  auto& rng = series.source;
  listener ear;
  watch.listen_with(ear);
  auto sums = sums_for<Method, Function>(job, batch);
  tally bins = watch.tally_for(rng);
  typename Function::memory own;
  decltype(function.steps.start(rng, bins, own)) state{};
  const auto finish = [&](decltype(rng) source) {
    return function.steps.finish(source, state, bins);
  };

  int halvings = stops_in<Method>(job, batch);
  u32 taken = 0;
  bool is_starting = true;
  const auto start = [&] {
    state = function.steps.start(watch.heeded(rng), bins, own);
    is_starting = false;
  };
  [[maybe_unused]] starting_gate gate{team};
  while (any_in_team(team, taken < count)) {
    if constexpr (Function::starts_slowly) {
      gate.pass(is_starting && taken < count, !is_starting, start);
      if (is_starting) continue;
    } else {
      if (taken == count) continue;
      if (is_starting) start();
    }
    is_starting = !function.steps.step(watch.heeded(rng), state, bins, own);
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
