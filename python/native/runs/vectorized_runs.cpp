// Runs of a Python function that makes the samples of a whole batch in one call.
#include <monte_carlo/run/batch_runner.hpp>

#include "arrays/numpy.hpp"
#include "module.hpp"
#include "runs.hpp"

namespace gridrand::python {
namespace {

// A method whose samples are already made: the rows of an array, or of two for antithetic pairs.
struct made_samples {
  double* first;
  double* second;
};

}  // namespace
}  // namespace gridrand::python

template <>
class gridrand::monte_carlo::detail::sampler<gridrand::python::made_samples> {
 public:
  static constexpr bool has_openings = true;

  sampler(const python::made_samples& made, const batch_job& job, u64 batch)
      : made_{made}, outputs_{job.outputs}, batch_{batch} {}

  template <class Function, class Watch>
  lent_outputs next(const Function& function, Watch& watch) {
    const u64 index = index_++;
    const auto row_of = [&](double* rows, bool is_mirrored) {
      lent_outputs row{rows + index * outputs_, outputs_};
      return watch(function, row, {batch_, index, is_mirrored});
    };
    const lent_outputs first = row_of(made_.first, false);
    return made_.second == nullptr ? first : mean_of_pair(first, row_of(made_.second, true));
  }

  void finish(const batch_job& /*job*/) const {}

 private:
  python::made_samples made_;
  int outputs_;
  u64 batch_;
  u64 index_ = 0;
};

namespace gridrand::python {
namespace {

// `call(sources, batch, count, is_mirrored)` returns a packed array of doubles, which is ours to
// spoil. Under the plain method it has no sources, and fills from the batch's sequence.
class batch_maker {
 public:
  using arrays = std::pair<nb::object, nb::object>;

  batch_maker(nb::handle call, const mc::detail::batch_job& job, u64 batch)
      : call_{call}, job_{job}, batch_{batch}, count_{job.cut.samples_in(batch)} {}

  template <class Engine>
  arrays operator()(const mc::plain<Engine>& /*method*/) const {
    return {call_(nb::none(), batch_, count_, false), {}};
  }

  // Sample i of the run has sequence i, so a pair stays in step whatever the other pairs draw.
  template <class Engine>
  arrays operator()(const mc::antithetic<Engine>& method) const {
    std::vector<generator<Engine>> first;
    std::vector<mc::detail::mirrored_source<Engine>> second;
    for (u64 i = 0; i < count_; ++i) {
      first.emplace_back(method.key, sequence{job_.cut.samples_before(batch_) + i});
      second.push_back({first.back()});
    }
    return {call_with(first, false), call_with(second, true)};
  }

  arrays operator()(const mc::quasi& /*method*/) const {
    const mc::detail::batch_place place = job_.cut.place_of(batch_);
    std::vector<mc::detail::quasi_source> points;
    points.reserve(count_);
    for (u64 i = 0; i < count_; ++i) {
      points.emplace_back(job_.points, place.replicate, place.number * job_.cut.batch_size + i);
    }
    arrays made{call_with(points, false), {}};
    detail::raise_to(job_.dimensions_drawn, points[0].dimensions_drawn(), false);
    return made;
  }

  arrays operator()(const mc::adaptive& /*method*/) const {
    throw std::invalid_argument{
        "the adaptive method needs a scalar function, not a vectorized one"};
  }

 private:
  template <class Source>
  nb::object call_with(std::vector<Source>& sources, bool is_mirrored) const {
    return lend(sources.data(), count_,
                [&](nb::handle lent) { return call_(lent, batch_, count_, is_mirrored); });
  }

  nb::handle call_;
  const mc::detail::batch_job& job_;
  u64 batch_;
  u64 count_;
};

mc::detail::task array_task(const run_request& request, int outputs, nb::handle call) {
  mc::detail::task work = request.task(outputs, false);
  work.run = [&request, call](const mc::detail::batch_job& job) {
    const nb::gil_scoped_acquire gil;
    mc::detail::batch_job one = job;
    for (; one.first < job.end; ++one.first, one.moments += job.shape.size()) {
      one.end = one.first + 1;
      batch_maker::arrays made;
      request.with_method([&](const auto& method) {
        made = batch_maker{call, job, one.first}(method);
      });
      const made_samples rows{data_of<double>(made.first),
                              made.second ? data_of<double>(made.second) : nullptr};
      sum_batches(one, rows, [](mc::detail::lent_outputs& row) { return row; });
      const bool has_opening = one.openings != nullptr && one.end < job.cut.replicates;
      one.openings =
          has_opening ? one.openings + mc::detail::opening_halvings * job.shape.outputs : nullptr;
    }
  };
  return work;
}

// One thread makes the calls, and that is the caller's, whose PyTorch modes and streams they need.
nb::dict run_on_arrays(nb::handle job, int outputs, nb::handle call) {
  const run_request request{job};
  return request.run(array_task(request, outputs, call), on_cpu{1});
}

void replay_batch(nb::handle job, int outputs, nb::handle call, u64 batch) {
  const run_request request{job};
  const mc::detail::task work = array_task(request, outputs, call);
  const mc::detail::plan run{work, request.how};
  mc::detail::require(batch < run.batches, "the run has no such sample");
  mc::detail::make_runner(on_cpu{1}, run, work)->inspect(batch);
}

}  // namespace

void bind_vectorized_runs(nb::module_& module) {
  module.def("run_on_arrays", run_on_arrays);
  module.def("replay_batch", replay_batch);
}

}  // namespace gridrand::python
