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

#include <gridrand/gridrand.hpp>
#include <gridrand/monte_carlo/batch.hpp>
#include <gridrand/monte_carlo/errors.hpp>
#include <gridrand/monte_carlo/task.hpp>

#if defined(__CUDACC__)
#include <gridrand/monte_carlo/kernel.cuh>
#endif

namespace gridrand::monte_carlo {

/// The mean of `function` over `how.samples` samples. `function` takes a source by reference, and
/// returns a number or a gr::array of up to 16. Many threads call it at once.
///
/// `place` is on_cpu or on_cuda, and the call waits for the result either way. It throws
/// std::invalid_argument for a bad setting, whatever errors.hpp has, and what `function` throws.
template <class Place, class Method, class Function>
result estimate(Place place, const Method& method, const Function& function, const settings& how) {
  static_assert(!std::is_invocable_v<const Function&, typename detail::sampler<Method>::source>,
                "the function must take its source as Source& or auto&: a copy would give each "
                "sample of a batch the same numbers");
  detail::task work{detail::describe(method), detail::outputs_of<Method, Function>, {}};
  if constexpr (gridrand::detail::is_same<Place, on_cpu>) {
    work.run = [&](const detail::batch_job& job) { detail::run_on_host(job, method, function); };
  } else {
#if defined(__CUDACC__)
    work.run = [&](const detail::batch_job& job) { detail::launch(place, job, method, function); };
#else
    static_assert(sizeof(Place) == 0, "a run on CUDA must be compiled by nvcc");
#endif
  }
  return detail::run(place, work, how);
}

/// Calls `function` once, on this thread, with the numbers of one sample of a run.
template <class Method, class Function>
auto replay(const Method& method, const Function& function, const sample_address& where) {
  std::optional<detail::returned_by<Method, Function>> value;
  detail::in_default_float_mode(
      [&] { value = detail::sampler<Method>::replay(method, function, where); });
  return *value;  // NOLINT(bugprone-unchecked-optional-access)
}

}  // namespace gridrand::monte_carlo
