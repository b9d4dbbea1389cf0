// What passes between Python and the Monte Carlo driver, whatever runs the function.
#pragma once

#include <nanobind/nanobind.h>

#include <gridrand/monte_carlo.hpp>
#include <memory>
#include <string>

#include "distributions/sources.hpp"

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

  /// Without the GIL. It returns the result's fields, or none if the task keeps its samples.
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

/// Returns action(a Python object with these sources). Afterwards that has none, wherever it is.
template <class Source, class Action>
auto lend(Source* first, std::size_t count, const Action& action) {
  const nanobind::object lent = nanobind::cast(lent_sources{});
  const auto forget = [](lent_sources* sources) { sources->rows = {}; };
  const std::unique_ptr<lent_sources, decltype(forget)> loan{nanobind::inst_ptr<lent_sources>(lent),
                                                             forget};
  loan->rows.reserve(count);
  for (std::size_t i = 0; i < count; ++i) loan->rows.emplace_back(first + i);
  return action(lent);
}

/// run_on_host for a function that returns lent_outputs.
template <class Method, class Function>
void sum_batches(const mc::detail::batch_job& job, const Method& method, const Function& function) {
  using namespace mc::detail;
  for (u64 batch = job.first; batch < job.end; ++batch) {
    double* const moments = job.moments + (batch - job.first) * job.shape.size();
    const auto sum_in = [&](const auto& sums) {
      sum_batch(job, batch, method, function, full_watch<u64>{job, job.cells}, sums, moments);
    };
    try {
      if (job.rows != nullptr) {
        sum_in(kept_rows{job, batch});
      } else if (job.shape.has_all_pairs()) {
        sum_in(shifted_sums<most_paired_outputs, int>{job.shape.outputs});
      } else {
        sum_in(wide_sums<most_outputs, int>{job.shape, moments, job.shape.outputs});
      }
    } catch (const cut_short&) {
      spoil_and_leave(job, batch, moments);
    }
  }
}

}  // namespace gridrand::python
