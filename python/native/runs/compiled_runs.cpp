// Runs of a Python function that has been compiled for the CPU or for a GPU.
#include <atomic>
#include <csignal>
#include <ctime>
#include <utility>
#include <vector>

#include "arrays/gpu.hpp"
#include "arrays/numpy.hpp"
#include "gil.hpp"
#include "module.hpp"
#include "widened_runs.hpp"

namespace gridrand::python {
namespace {

// The plain or the antithetic method, on any engine, with a word_window for its source.
struct windowed {
  std::function<word_window(u64 batch)> start;
  bool has_pairs;
};

}  // namespace
}  // namespace gridrand::python

// A window reads its words a second time, so that none is made twice.
template <>
struct gridrand::monte_carlo::detail::mirror<gridrand::python::word_window> {
  u64 turn;  // where the second call starts, and then where the first one ended

  explicit mirror(const python::word_window& words) : turn{words.position()} {}
  auto& source(python::word_window& words) {
    words.go_to(std::exchange(turn, words.position()), true);
    return words;
  }
  void join(python::word_window& words) const {
    words.go_to(std::max(turn, words.position()), false);
  }
};

template <>
class gridrand::monte_carlo::detail::sampler<gridrand::python::windowed> {
 public:
  static constexpr bool has_openings = false;

  sampler(const python::windowed& method, const batch_job& /*job*/, u64 batch)
      : words_{method.start(batch)}, batch_{batch}, has_pairs_{method.has_pairs} {}

  template <class Function, class Watch>
  GRIDRAND_FN lent_outputs next(const Function& function, Watch& watch) {
    if (has_pairs_) return next_pair(words_, batch_, function, watch);
    return watch(function, words_, {batch_, words_.position(), false});
  }

  void finish(const batch_job& /*job*/) const {}

 private:
  python::word_window words_;
  u64 batch_;
  bool has_pairs_;
};

namespace gridrand::python {
namespace {

// Python looks for Ctrl-C only between its own instructions, and a batch may take minutes.
class interrupt_watch {
 public:
  struct interruption {};

  // Only the main thread may want it, and only if Ctrl-C means KeyboardInterrupt.
  explicit interrupt_watch(bool wanted) : before_{wanted ? PyOS_setsig(SIGINT, note) : SIG_ERR} {}
  ~interrupt_watch() {
    if (before_ == SIG_ERR) return;
    PyOS_setsig(SIGINT, before_);
    has_come = false;
  }
  interrupt_watch(const interrupt_watch&) = delete;
  interrupt_watch& operator=(const interrupt_watch&) = delete;

  [[nodiscard]] const std::atomic<bool>& flag() const {
    return before_ != SIG_ERR ? has_come : never;
  }

  void check() const {
    if (GRIDRAND_SELDOM(flag().load(std::memory_order_relaxed))) throw interruption{};
  }

 private:
  // Nothing can leave a sample that never ends, so a later Ctrl-C ends the process.
  static void note(int /*signal*/) {
    static std::atomic<std::time_t> first{0};
    if (!has_come) {
      first = std::time(nullptr);
    } else if (std::time(nullptr) > first + 1) {
      PyOS_setsig(SIGINT, SIG_DFL);
      std::raise(SIGINT);
    }
    PyErr_SetInterrupt();
    has_come = true;
  }

  static inline std::atomic<bool> has_come{false};
  static inline const std::atomic<bool> never{false};
  PyOS_sighandler_t before_;
};

// As gridrand/_compile/entry.py makes it. It returns 0, or the code of a fault.
using entry_function = u64 (*)(any_source*, mc::tally*, const void* arguments, double* outputs);

// Each thread has a copy. A fault makes the first output NaN, and the driver then finds the sample.
// The job's later samples are not taken, since one of those may never end.
struct compiled_function {
  entry_function entry;
  const void* arguments;
  int outputs;
  const interrupt_watch* watch;
  mutable std::vector<double> room = std::vector<double>(2 * static_cast<std::size_t>(outputs));
  mutable int turn = 0;  // where in `room` the last call's outputs are
  mutable bool has_failed = false;

  template <class Source>
  mc::detail::lent_outputs operator()(Source& rng, mc::tally& bins) const {
    watch->check();
    any_source source{&rng};
    double* const made = room.data() + (turn ^= outputs);
    has_failed = has_failed || entry(&source, &bins, arguments, made) != 0;
    if (has_failed) made[0] = detail::not_a_number<double>();
    return {made, outputs};
  }
};

template <class Method>
void sum_on_host(const mc::detail::batch_job& job, const Method& method,
                 const compiled_function& function) {
  sum_batches(job, method, function);
}

template <template <class> class Method, class Engine>
void sum_on_host(const mc::detail::batch_job& job, const Method<Engine>& method,
                 const compiled_function& function) {
  constexpr bool has_pairs = detail::is_same<Method<Engine>, mc::antithetic<Engine>>;
  constexpr u64 room = 16384;  // a run of philox_sfc32 for each of 16 lanes
  const std::unique_ptr<u32[]> memory{new u32[room]};
  const auto start = [&](u64 batch) {
    return word_window{generator<Engine>{method.key, sequence{batch}}, memory.get(), room};
  };
  sum_batches(job, windowed{start, has_pairs}, function);
}

// Returns action(the task), for the package's Bound function.
template <class Action>
auto with_task(const run_request& request, nb::handle bound, const Action& action) {
  const interrupt_watch watch{nb::cast<bool>(bound.attr("watches_ctrl_c"))};
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Numba gives it
  const auto entry = reinterpret_cast<entry_function>(nb::cast<u64>(bound.attr("entry")));
  const int outputs = nb::cast<int>(bound.attr("outputs"));
  const compiled_function function{entry, data_of(bound.attr("words")), std::max(outputs, 1),
                                   &watch};
  mc::detail::task work = request.task(outputs, request.how.tally_bins > 0);
  request.with_method([&](const auto& method) {
    work.run = [&function, method](const mc::detail::batch_job& job) {
      sum_on_host(job, method, compiled_function{function});
    };
  });
  add_lanes(work, request, bound, function.arguments, watch.flag());
  try {
    return action(work);
  } catch (const interrupt_watch::interruption&) {
    if (PyErr_CheckSignals() == 0) PyErr_SetNone(PyExc_KeyboardInterrupt);
    throw nb::python_error{};
  }
}

nb::dict run_on_cpu(nb::handle job, nb::handle bound) {
  const run_request request{job};
  return with_task(request, bound, [&](const mc::detail::task& work) {
    return request.run(work, on_cpu{request.threads});
  });
}

// The package starts each kernel, on the legacy default stream, since it holds the code.
nb::dict run_on_gpu(nb::handle job, int gpu, int outputs, nb::handle launch) {
  using namespace mc::detail;
  const run_request request{job};
  const current_gpu scope{gpu};
  task work = request.task(outputs, request.how.tally_bins > 0);
  const bool may_be_bare = can_run_bare(work.method.adapts, work.takes_tally, outputs);
  work.run = [&](const batch_job& batches) {
    const nb::gil_scoped_acquire gil;
    // The bare kernel takes only the bare_job, with which these bytes begin.
    const char* const usual =
        may_be_bare && !batches.is_watched() ? "run_batches" : "run_watched_batches";
    launch(batches.rows != nullptr ? "keep_rows" : usual,
           divide_up(batches.end - batches.first, batch_threads), batch_threads,
           block_counters{batches}.words() * sizeof(u32), nb::bytes{&batches, sizeof batches});
  };
  if (!nb::cast<bool>(job.attr("has_rows_on_host"))) return request.run(work, on_cuda{});
  const std::size_t bytes = request.how.samples * outputs * sizeof(double);
  const detail::device_memory rows = detail::device_allocate(bytes);
  double* const on_host = std::exchange(work.rows, static_cast<double*>(rows.get()));
  nb::dict fields = request.run(work, on_cuda{});
  detail::device_write(on_host, rows.get(), bytes);
  return fields;
}

// Returns call(the sample's source). Only the adaptive method needs `bound`, to adapt again.
nb::object replay_sample(nb::handle job, nb::handle address, nb::handle call, nb::handle bound) {
  const run_request request{job};
  const mc::sample_address where = address_from(address);
  nb::object value;
  const auto visit = [&](auto& source) {
    const nb::gil_scoped_acquire gil;
    value = lend(&source, 1, call);
  };
  request.with_method([&](const auto& method) {
    if constexpr (detail::is_same<decltype(method), const mc::adaptive&>) {
      with_task(request, bound, [&](const mc::detail::task& work) {
        const released_gil released;
        mc::detail::visit_adapted_sample(work, request.how, where, visit);
      });
    } else {
      mc::detail::in_default_float_mode([&] { mc::detail::call_again(method, visit, where); });
    }
  });
  return value;
}

void add_to_tally(mc::tally* bins, i64 bin, double weight) {
  bins->add(bin, weight);
}

struct device_array {
  detail::device_memory memory;
};

}  // namespace

void bind_compiled_runs(nb::module_& module) {
  module.def("run_on_cpu", run_on_cpu);
  module.def("run_on_gpu", run_on_gpu);
  module.def("replay_sample", replay_sample, nb::arg(), nb::arg(), nb::arg(), nb::arg().none());
  module.attr("add_to_tally") = address_of(&add_to_tally);
  module.def("start_gpu", [](int gpu) {
    const current_gpu scope{gpu < 0 ? current_gpu::number() : gpu};
    current_gpu::context();
    return current_gpu::number();
  });
  nb::class_<device_array>(module, "DeviceCopy")
      .def("__init__",
           [](device_array* self, nb::handle array, int gpu) {
             const current_gpu scope{gpu};
             const auto bytes = static_cast<std::size_t>(PyArray_NBYTES(as_array(array)));
             new (self)
                 device_array{bytes > 0 ? detail::device_copy(data_of(array), bytes) : nullptr};
           })
      .def_prop_ro("address",
                   [](const device_array& self) { return address_of(self.memory.get()); });
}

}  // namespace gridrand::python
