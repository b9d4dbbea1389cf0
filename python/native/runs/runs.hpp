// What passes between Python and the Monte Carlo driver, whatever runs the function.
#pragma once

#include <nanobind/nanobind.h>

#include <gridrand/monte_carlo.hpp>
#include <memory>
#include <string>

namespace gridrand::python {

namespace mc = monte_carlo;

/// A copy of the package's Job, which must outlive it.
class run_request {
 public:
  explicit run_request(nanobind::handle job);

  /// Calls action(the method).
  template <class Action>
  void with_method(const Action& action) const {
    if (method_ == "quasi") return action(mc::quasi{key_, dimensions_, replicates_});
    if (method_ == "adaptive") return action(mc::adaptive{key_, dimensions_});
    detail::all_engines::for_each([&](auto tag) {
      using engine = typename decltype(tag)::type;
      if constexpr (!detail::is_secret<engine>) {
        if (engine_ != engine::name) return;
        method_ == "plain" ? action(mc::plain<engine>{key_}) : action(mc::antithetic<engine>{key_});
      }
    });
  }

  /// With nothing to run yet.
  [[nodiscard]] mc::detail::task task(int outputs, bool takes_tally) const;

  /// Without the GIL. It returns the result's fields.
  nanobind::dict run(const mc::detail::task& work, on_cpu place) const;
  nanobind::dict run(const mc::detail::task& work, on_cuda place) const;

  mc::settings how;
  unsigned threads;

 private:
  nanobind::handle job_;
  std::string method_;
  std::string engine_;
  seed key_;
  u64 dimensions_;
  u64 replicates_;
  std::unique_ptr<mc::team> team_;
};

mc::sample_address address_from(nanobind::handle where);

}  // namespace gridrand::python
