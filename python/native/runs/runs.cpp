#include "runs.hpp"

#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "arrays/numpy.hpp"
#include "gil.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

// Rows of the package's record types, which are laid out as C++ lays out its own.
template <class Record>
nb::bytearray records_of(const std::vector<Record>& items) {
  return nb::bytearray{items.data(), items.size() * sizeof(Record)};
}

nb::dict fields_of(const mc::result& found) {
  const nb::dict fields;
  fields["count"] = found.count;
  fields["batch_size"] = found.batch_size;
  fields["met_target"] = found.met_target;
  fields["dimensions_drawn"] = found.dimensions_drawn;
  fields["iterations_agree"] = found.iterations_agree;
  fields["covariance"] = found.covariance;
  fields["error_covariance"] = found.error_covariance;
  fields["histogram"] =
      nb::make_tuple(found.histogram.below, found.histogram.counts, found.histogram.above);
  nb::list outputs;
  for (const mc::statistics& each : found.outputs) {
    outputs.append(nb::make_tuple(each.mean, each.variance, each.std_error, each.low, each.high,
                                  each.reliable, each.doubt));
  }
  fields["outputs"] = outputs;
  fields["tally"] = records_of(found.tally);
  fields["quantiles"] = records_of(found.quantiles);
  fields["iterations"] = records_of(found.iterations);
  fields["convergence"] = records_of(found.convergence);
  return fields;
}

class python_team : public mc::team {
 public:
  explicit python_team(nb::handle ranks)
      : ranks_{ranks},
        rank_{nb::cast<int>(ranks.attr("rank"))},
        size_{nb::cast<int>(ranks.attr("size"))} {}

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }

  void send(int to, const std::string& bytes) override {
    const nb::gil_scoped_acquire gil;
    ranks_.attr("send")(to, nb::bytes{bytes.data(), bytes.size()});
  }

  std::optional<message> poll() override {
    const nb::gil_scoped_acquire gil;
    const nb::object got = ranks_.attr("poll")();
    if (got.is_none()) return std::nullopt;
    const auto [from, bytes] = nb::cast<std::pair<int, nb::bytes>>(got);
    return message{from, {bytes.c_str(), bytes.size()}};
  }

 private:
  nb::handle ranks_;
  int rank_;
  int size_;
};

template <class Place>
nb::dict run_at(Place place, const mc::detail::task& work, const mc::settings& how) {
  if (work.rows != nullptr) {
    {
      const released_gil released;
      mc::detail::keep_samples(place, work, how);
    }
    return {};
  }
  return fields_of([&] {
    const released_gil released;
    return mc::detail::run(place, work, how);
  }());
}

template <class T>
T field(nb::handle job, const char* name) {
  return nb::cast<T>(job.attr(name));
}

}  // namespace

run_request::run_request(nb::handle job)
    : threads{field<unsigned>(job, "threads")},
      job_{job},
      method_{field<std::string>(job, "method")},
      engine_{field<std::string>(job, "engine")},
      key_{field<u64>(job, "seed")},
      dimensions_{field<u64>(job, "dimensions")},
      replicates_{field<u64>(job, "replicates")} {
  how.samples = field<u64>(job, "samples");
  how.target_error = field<double>(job, "target_error");
  how.target_relative_error = field<double>(job, "target_relative_error");
  how.batch_size = field<u64>(job, "batch_size");
  how.confidence = field<double>(job, "confidence");
  for (const auto& [output, mean] : field<std::vector<std::pair<int, double>>>(job, "controls")) {
    how.controls.push_back({output, mean});
  }
  if (!job.attr("histogram").is_none()) {
    const auto [low, high, bins, output] =
        field<std::tuple<double, double, int, int>>(job, "histogram");
    how.histogram = {low, high, bins, output};
  }
  how.tally_bins = field<u64>(job, "tally_bins");
  how.quantiles = field<std::vector<double>>(job, "quantiles");
  how.quantile_output = field<int>(job, "quantile_output");
  how.keeps_convergence = true;
  how.label = field<std::string>(job, "label");
  const auto path = field<nb::bytes>(job, "checkpoint");
  how.checkpoint = {path.c_str(), path.size()};
  how.checkpoint_seconds = field<double>(job, "checkpoint_seconds");
  how.progress_seconds = field<double>(job, "progress_seconds");
  if (const nb::handle report = job.attr("report"); !report.is_none()) {
    how.on_progress = [report](const mc::progress& now) {
      const nb::gil_scoped_acquire gil;
      report(now.done, now.goal, now.seconds, fields_of(now.so_far));
    };
  }
  if (const nb::handle ranks = job.attr("team"); !ranks.is_none()) {
    team_ = std::make_unique<python_team>(ranks);
    how.team = team_.get();
  }
}

mc::detail::task run_request::task(int outputs, bool takes_tally) const {
  mc::detail::task work{{}, outputs, {}, takes_tally};
  work.usual_batch_size = field<u64>(job_, "usual_batch_size");
  // NOLINTNEXTLINE(performance-no-int-to-ptr): it may be a tensor's
  work.rows = reinterpret_cast<double*>(field<u64>(job_, "rows"));
  work.label = field<std::string>(job_, "usual_label");
  work.label_of_format_2 = field<std::string>(job_, "label_of_format_2");
  work.warn = [job = job_](const std::string& text) {
    const nb::gil_scoped_acquire gil;
    job.attr("warn")(nb::bytes{text.data(), text.size()});
  };
  with_method([&](const auto& method) { work.method = mc::detail::describe(method); });
  return work;
}

nb::dict run_request::run(const mc::detail::task& work, on_cpu place) const {
  return run_at(place, work, how);
}

nb::dict run_request::run(const mc::detail::task& work, on_cuda place) const {
  return run_at(place, work, how);
}

mc::sample_address address_from(nb::handle where) {
  const auto [which, first, mirrored] = nb::cast<std::tuple<u64, u64, bool>>(where);
  return {which, first, mirrored};
}

void bind_run_errors(nb::module_& module) {
  module.def("fail_together", [](nb::handle ranks, const std::string& cause) {
    python_team team{ranks};
    const released_gil released;
    mc::detail::fail_together(team, cause);
  });
  const nb::exception<mc::checkpoint_error> checkpoint{module, "CheckpointError",
                                                       PyExc_RuntimeError};
  const nb::exception<mc::rank_error> rank{module, "RankError", PyExc_RuntimeError};
  PyObject* const bad_sample =
      PyErr_NewException("gridrand._native.BadSample", PyExc_Exception, nullptr);
  module.attr("BadSample") = nb::handle{bad_sample};
  nb::register_exception_translator(
      [](const std::exception_ptr& thrown, void* type) {
        const auto raise = [&](const auto& error) {
          const mc::sample_address& where = error.where;
          const nb::tuple data =
              nb::make_tuple(error.what(), where.sequence, where.position, where.mirrored);
          PyErr_SetObject(static_cast<PyObject*>(type), data.ptr());
        };
        try {
          std::rethrow_exception(thrown);
        } catch (const mc::non_finite_sample& error) {
          raise(error);
        } catch (const mc::tally_error& error) {
          raise(error);
        }
      },
      bad_sample);
}

}  // namespace gridrand::python
