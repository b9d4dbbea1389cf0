// Monte Carlo in one call. It needs the compiled library, gridrand::gridrand.
//
//   struct hit {
//     template <class Source>
//     GRIDRAND_FN double operator()(Source& rng) const { ... rng.draw(gr::uniform<double>{}) ... }
//   };
//   const mc::result r = mc::estimate(gr::on_cuda{}, mc::plain{seed}, hit{}, 1'000'000'000);
//
// The result depends on the method, the settings and the function alone: never on threads, device
// or ranks, nor on whether the run was broken off and resumed.
#pragma once

#include <typeinfo>

#include <gridrand/fill/bridge.hpp>
#include <gridrand/fill/covariance.hpp>
#include <gridrand/fill/host_callable.hpp>
#include <gridrand/fill/portable.hpp>
#include <gridrand/gridrand.hpp>
#include <gridrand/monte_carlo/batch.hpp>
#include <gridrand/monte_carlo/errors.hpp>
#include <gridrand/monte_carlo/replay.hpp>
#include <gridrand/monte_carlo/task.hpp>

#if defined(__CUDACC__)
#include <gridrand/monte_carlo/launch.cuh>
#endif

namespace gridrand::monte_carlo {
namespace detail {

template <class Function, class Source>
using can_sample = std::disjunction<std::is_invocable<Function&, Source&>,
                                    std::is_invocable<Function&, Source&, tally&>>;

template <class Function, class Source>
inline constexpr bool lacks_const =
    std::conjunction_v<std::negation<can_sample<const Function, Source>>,
                       can_sample<Function, Source>>;

/// The function, or after one error something that causes no more.
template <class Function, class Source, bool = lacks_const<Function, Source>>
struct const_function : type_tag<Function> {};
template <class Function, class Source>
struct const_function<Function, Source, true> : type_tag<double (*)(Source&)> {
  static_assert(sizeof(Function) == 0,
                "the function's operator() must be const, and a lambda must not be mutable, since "
                "many threads call it at once");
};

#if defined(__CUDA_ARCH__)
template <class Place, class Method, class Function>
using if_runs = advice_for<Place>;
#else
template <class Place, class Method, class Function,
          class Checked = typename const_function<Function, source_of<Method>>::type>
using if_runs = if_callable<Place, Checked, source_of<Method>,
                            conditional<takes_tally<Checked, source_of<Method>>, tally, void>>;
#endif

template <class Place, class Method, class Function>
constexpr bool is_compiled() {
  if constexpr (hidden_from_this_pass<Place>) {
    return false;
  } else {
    return is_same<typename const_function<Function, source_of<Method>>::type, Function>;
  }
}

/// The function as the user wrote it, which is another type only for an in_lanes.
template <class Function, class = void>
struct as_written : type_tag<Function> {};
template <class Function>
struct as_written<Function, std::void_t<typename Function::written_type>>
    : type_tag<typename Function::written_type> {};

template <class Job = batch_job, class Place, class Method, class Function>
task task_of([[maybe_unused]] Place place, const Method& method, const Function& function) {
  using source = source_of<Method>;
  using written = typename as_written<Function>::type;
  constexpr bool tallies = takes_tally<Function, source>;
  static_assert(!conditional<tallies, std::is_invocable<const Function&, source, tally&>,
                             std::is_invocable<const Function&, source>>::value,
                "the function must take its source as Source& or auto&: a copy would give each "
                "sample of a batch the same numbers");
  constexpr bool is_void = is_same<returned_by<Method, Function>, nothing>;
  constexpr int outputs = is_void ? 0 : outputs_of<Method, Function>;
  static_assert(tallies || !is_void, "a function that takes no tally must return its outputs");
  static_assert(is_same<Job, row_job> || outputs <= most_outputs,
                "a function may have up to 256 outputs: mc::sample keeps longer rows");
  static_assert(outputs <= longest_row, "a row may have up to 65,536 values");
  task work{describe(method), outputs, {}, tallies};
#if defined(__cpp_rtti)
  work.label = readable_name(typeid(written).name());
#endif
  if constexpr (is_same<Place, on_cpu>) {
    work.run = [&](const batch_job& job) { run_on_host(Job{job}, method, function); };
  } else {
#if defined(__CUDACC__)
    work.lacks_its_tables = holds_only_host_tables(std::addressof(function), sizeof function);
    work.run = [&, place](const batch_job& job) { launch(place, Job{job}, method, function); };
#else
    static_assert(sizeof(Place) == 0, "a run on CUDA must be compiled by nvcc");
#endif
  }
  if constexpr (!is_same<written, Function>) function.template add_lanes<Place>(work, method);
  return work;
}

/// The function, with a tally that keeps nothing if it takes one.
template <class Function>
auto without_tally(const Function& function) {
  return [&](auto& source) {
    if constexpr (takes_tally<Function, std::decay_t<decltype(source)>>) {
      tally none;
      return value_of_call(function, source, none);
    } else {
      return function(source);
    }
  };
}

}  // namespace detail

/// The mean of `function` over `how.samples` samples. `function` takes a source by reference, and a
/// tally too if `how.tally_bins` is set. It returns a number, or a gr::array or std::array of up to
/// 256, or void if it only tallies. Many threads call it at once.
///
/// `place` is on_cpu or on_cuda, and the call waits for the result either way. It throws
/// std::invalid_argument for a bad setting, whatever errors.hpp has, and what `function` throws.
template <class Place, class Method, class Function,
          class = detail::if_runs<Place, Method, Function>>
result estimate(Place place, const Method& method, const Function& function, const settings& how) {
  if constexpr (detail::is_compiled<Place, Method, Function>()) {
    return detail::run(place, detail::task_of(place, method, function), how);
  } else {
    return {};
  }
}

/// Writes the samples that `estimate` would take to `out`, which is in the memory of `place`: a row
/// of the function's outputs for each, up to 65,536 long. An antithetic row is the mean of its
/// pair, and the rows of `quasi` go replicate by replicate.
///
/// Of `how`, only `samples` and `batch_size` may be set. It waits, and throws as `estimate` does.
/// After a bad sample, some rows have been written.
template <class Place, class Method, class Function,
          class = detail::if_runs<Place, Method, Function>>
void sample([[maybe_unused]] Place place, [[maybe_unused]] const Method& method,
            [[maybe_unused]] const Function& function, [[maybe_unused]] const settings& how,
            [[maybe_unused]] double* out) {
  static_assert(!detail::is_same<Method, adaptive>,
                "the adaptive method weighs its samples, so sample cannot keep them");
  if constexpr (detail::is_compiled<Place, Method, Function>()) {
    static_assert(!detail::takes_tally<Function, detail::source_of<Method>>,
                  "sample keeps no tally: give it a function that takes only its source");
    detail::task work = detail::task_of<detail::row_job>(place, method, function);
    work.rows = out;
    detail::keep_samples(place, work, how);
  }
}

/// Calls `function` once, on this thread, with the numbers of one sample of a run.
template <class Method, class Function, class = detail::if_runs<on_cpu, Method, Function>>
auto replay(const Method& method, const Function& function, const sample_address& where) {
  static_assert(!detail::is_same<Method, adaptive>,
                "an adaptive sample depends on the run's settings: pass them last");
  std::optional<detail::returned_by<Method, Function>> value;
  if constexpr (!detail::hidden_from_this_pass<on_cpu>) {
    detail::in_default_float_mode(
        [&] { value = detail::call_again(method, detail::without_tally(function), where); });
  }
  return *value;  // NOLINT(bugprone-unchecked-optional-access)
}

/// The same for an adaptive run. It first repeats the adaptation up to that sample, on the CPU, so
/// the call that you want is the last.
template <class Function, class = detail::if_runs<on_cpu, adaptive, Function>>
auto replay(const adaptive& method, const Function& function, const sample_address& where,
            const settings& how) {
  std::optional<detail::returned_by<adaptive, Function>> value;
  if constexpr (!detail::hidden_from_this_pass<on_cpu>) {
    detail::visit_adapted_sample(
        detail::task_of(on_cpu{}, method, function), how, where,
        [&](auto& source) { value = detail::without_tally(function)(source); });
  }
  return *value;  // NOLINT(bugprone-unchecked-optional-access)
}

}  // namespace gridrand::monte_carlo
