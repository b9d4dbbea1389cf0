// The successive samples of one batch, under each method. `watch` is shown each call's outputs.
#pragma once

#include <type_traits>
#include <utility>

#include <gridrand/monte_carlo/mirrored_source.hpp>
#include <gridrand/monte_carlo/task.hpp>

namespace gridrand::monte_carlo::detail {

template <class Number>
GRIDRAND_FN array<double, 1> as_outputs(Number value) {
  static_assert(std::is_arithmetic_v<Number> || is_half<Number>,
                "the function must return a number, or a gr::array of numbers");
  if constexpr (is_same<computed_as<Number>, float>) {
    return {{lane::widen(value)}};
  } else {
    return {{static_cast<double>(value)}};
  }
}

template <class Number, int Outputs>
GRIDRAND_FN array<double, Outputs> as_outputs(const array<Number, Outputs>& values) {
  static_assert(Outputs <= most_outputs, "a function may have up to 16 outputs");
  array<double, Outputs> wide;
  GRIDRAND_UNROLL
  for (int i = 0; i < Outputs; ++i) wide[i] = as_outputs(values[i])[0];
  return wide;
}

template <class Method>
class sampler;

template <class Engine>
class sampler<plain<Engine>> {
 public:
  static constexpr bool averages = false;
  using source = generator<Engine>;

  GRIDRAND_FN sampler(const plain<Engine>& method, const batch_job& /*job*/, u64 batch)
      : rng_{method.key, sequence{batch}} {}

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, const Watch& watch) {
    const sample_address where{rng_.sequence(), rng_.position(), false};
    return watch(as_outputs(function(rng_)), where);
  }

  template <class Function>
  static auto replay(const plain<Engine>& method, const Function& function,
                     const sample_address& where) {
    source rng{method.key, sequence{where.sequence}, position{where.position}};
    return function(rng);
  }

 private:
  source rng_;
};

template <class Engine>
class sampler<antithetic<Engine>> {
 public:
  static constexpr bool averages = true;
  using source = generator<Engine>;

  GRIDRAND_FN sampler(const antithetic<Engine>& method, const batch_job& /*job*/, u64 batch)
      : rng_{method.key, sequence{batch}} {}

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, const Watch& watch) {
    const u64 start = rng_.position();
    mirrored_source<Engine> twin{rng_};
    auto mean = watch(as_outputs(function(rng_)), {rng_.sequence(), start, false});
    const auto second = watch(as_outputs(function(twin)), {rng_.sequence(), start, true});
    // The next pair must share no word with either call.
    if (twin.original.position() > rng_.position()) rng_ = twin.original;
    GRIDRAND_UNROLL
    for (int i = 0; i < static_cast<int>(sizeof mean / sizeof(double)); ++i) {
      mean[i] = lane::mul(lane::add(mean[i], second[i]), 0.5);
    }
    return mean;
  }

  template <class Function>
  static auto replay(const antithetic<Engine>& method, const Function& function,
                     const sample_address& where) {
    mirrored_source<Engine> twin{
        source{method.key, sequence{where.sequence}, position{where.position}}};
    return where.mirrored ? function(twin) : function(twin.original);
  }

 private:
  source rng_;
};

template <>
class sampler<quasi> {
 public:
  static constexpr bool averages = false;
  using source = quasi_source;

  GRIDRAND_FN sampler(const quasi& /*method*/, const batch_job& job, u64 batch)
      : view_{job.points} {
    const batch_place place = job.cut.place_of(batch);
    replicate_ = place.replicate;
    point_ = place.number * job.cut.batch_size;
  }

  template <class Function, class Watch>
  GRIDRAND_FN auto next(const Function& function, const Watch& watch) {
    const u64 index = point_++;
    source point{view_, replicate_, index};
    return watch(as_outputs(function(point)), {replicate_, index, false});
  }

  template <class Function>
  static auto replay(const quasi& method, const Function& function, const sample_address& where) {
    const quasi_tables tables{method, where.sequence, 1};
    source point{tables.view(), 0, where.position};
    return function(point);
  }

 private:
  quasi_view view_;
  u64 replicate_;
  u64 point_;
};

template <class Method, class Function>
using returned_by =
    std::decay_t<std::invoke_result_t<const Function&, typename sampler<Method>::source&>>;

template <class Method, class Function>
inline constexpr int outputs_of =
    sizeof(as_outputs(std::declval<returned_by<Method, Function>>())) / sizeof(double);

}  // namespace gridrand::monte_carlo::detail
