// Monte Carlo with a sample in each lane of a CPU's vectors, and with GPU threads that do not wait
// for each other. The result has the bits that the same samples give one at a time.
//
//   struct walk {
//     template <class Source> struct state { gr::varying<double, Source> place; };
//     template <class Source> GRIDRAND_FN state<Source> start(Source&) const { return {0.0}; }
//     template <class Source> GRIDRAND_FN auto step(Source& rng, state<Source>& s) const {
//       s.place += rng.draw(gr::normal<double>{});
//       return (s.place > -1.0) & (s.place < 30.0);  // true: go on
//     }
//     template <class Source> GRIDRAND_FN auto finish(Source&, const state<Source>& s) const {
//       return s.place;
//     }
//   };
//   mc::estimate(place, method, mc::in_lanes{walk{}}, how);
//
// A function with no uneven loop has only operator(). Each part may take a tally last.
// in_lanes/varying.hpp has the names to write it with. The vectors are those that this file's flags
// allow, such as -march=native; without any, the function runs as a plain one does.
#pragma once

#include <gridrand/monte_carlo.hpp>
#include <gridrand/monte_carlo/in_lanes/checks.hpp>

#if GRIDRAND_VECTOR_BYTES > 0
#include <gridrand/monte_carlo/in_lanes/loop.hpp>
#endif

namespace gridrand::monte_carlo {

/// It holds a copy of the function. Files with other flags get another type, so that the linker
/// never gives one the vectors of another.
template <class Function, int VectorBytes = GRIDRAND_VECTOR_BYTES>
class in_lanes : public detail::scalar_form<Function> {
 public:
  using written_type = Function;

  GRIDRAND_FN explicit in_lanes(const Function& given) : detail::scalar_form<Function>{given} {}

  /// For the driver, which has given `work` the scalar form.
  template <class Place, class Method>
  void add_lanes([[maybe_unused]] detail::task& work, [[maybe_unused]] const Method& method) const {
    using namespace detail;
#if !defined(__CUDA_ARCH__)
    static_assert(sizeof(trace(this->function())) != 0);
#endif
#if GRIDRAND_VECTOR_BYTES > 0
    // Longer rows, with a copy for each lane, might not fit a thread's stack.
    if constexpr (is_same<Place, on_cpu> && outputs_of<Method, scalar_form<Function>> <= 2048) {
      work.lanes = lanes_for_functions;
      add_compared_lanes(work, [this, &method](const batch_job& job) {
        lane_loop<Method, Function>::run(job, method, this->function());
      });
    }
#endif
  }
};

}  // namespace gridrand::monte_carlo
