#include "widened_runs.hpp"

#include <nanobind/stl/string.h>

#include <mutex>
#include <utility>
#include <vector>

#include "arrays/numpy.hpp"
#include "lanes/lane_sets.hpp"
#include "module.hpp"

namespace gridrand::python {
namespace {

struct lane_set {
  int lanes;
  bool (*run)(const widened_job&, int, const void*);
  nb::dict functions{};      // the address of each
  nb::dict distributions{};  // the room of each, and the addresses of its calls
  nb::tuple generators{};    // the same
};

class owned_lane_memory : public lane_memory {
 public:
  owned_lane_memory(int lanes, u64 count)
      : lane_memory{nullptr, grow}, lanes_{static_cast<u64>(lanes)}, owned_(count), starts_(count) {
    rooms = starts_.data();
  }

 private:
  struct alignas(64) line {
    u8 bytes[64];
  };

  // Past this the rows would live in main memory, and one sample at a time is quicker.
  static constexpr u64 most_bytes = u64{1} << 26;

  static i32 grow(lane_memory* memory, u64 number, u64 bytes) {
    auto& self = *static_cast<owned_lane_memory*>(memory);
    std::vector<line>& room = self.owned_[number];
    if (bytes > most_bytes) return 0;
    const u64 lines = (bytes / 16 + 1) * 16 * self.lanes_ / sizeof(line);
    if (lines <= room.size()) return 1;
    self.bytes_ += (lines - room.size()) * sizeof(line);
    if (self.bytes_ > most_bytes) return 0;
    try {
      room.resize(lines);
    } catch (const std::bad_alloc&) {  // which could not pass through compiled Python
      return 0;
    }
    self.starts_[number] = room.data();
    return 1;
  }

  u64 lanes_;
  u64 bytes_ = 0;
  std::vector<std::vector<line>> owned_;
  std::vector<void*> starts_;
};

/// Has the package widen a function, once, from whichever thread needs that first.
class widener {
 public:
  struct function {
    widened_entry entry;  // null if it stays scalar
    u64 frame;
    u64 rooms;
  };

  explicit widener(nb::handle bound) : bound_{bound} {}

  function widened() {
    const std::lock_guard lock{guard_};
    if (std::exchange(has_asked_, true)) return made_;
    const nb::gil_scoped_acquire gil;
    try {
      const nb::object made = bound_.attr("widen")();
      if (made.is_none()) return made_;
      // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Numba gives it
      made_ = {reinterpret_cast<widened_entry>(nb::cast<u64>(made.attr("entry"))),
               nb::cast<u64>(made.attr("frame")), nb::cast<u64>(made.attr("rooms"))};
    } catch (const nb::python_error&) {
      error_ = std::current_exception();
      has_failed_ = true;
    }
    return made_;
  }

  /// What Python raised meanwhile, as a signal's handler may, must end the run.
  void pass_error_on() const {
    if (has_failed_) std::rethrow_exception(error_);
  }

 private:
  nb::handle bound_;
  function made_{};
  bool has_asked_ = false;
  std::mutex guard_;
  std::exception_ptr error_;
  std::atomic<bool> has_failed_{false};
};

}  // namespace

void add_lanes(mc::detail::task& work, const run_request& request, nb::handle bound,
               const void* arguments, const std::atomic<bool>& must_stop) {
  const auto* const set = nb::cast<const lane_set*>(bound.attr("lane_set"));
  if (set == nullptr) return;
  work.lanes = set->lanes;
  work.insists_on_lanes = nb::cast<bool>(bound.attr("insists_on_lanes"));
  work.seconds_before_lanes = nb::cast<double>(bound.attr("seconds_before_lanes"));
  const auto maker = std::make_shared<widener>(bound);
  work.run = [maker, run = std::move(work.run)](const mc::detail::batch_job& job) {
    maker->pass_error_on();
    run(job);
  };
  request.with_method([&](const auto& method) {
    constexpr int place = all_methods::find<std::decay_t<decltype(method)>>();
    work.run_in_lanes = [=, &must_stop](const mc::detail::batch_job& job) {
      const widener::function made = maker->widened();
      owned_lane_memory memory{set->lanes, made.rooms};
      const bool is_done =
          made.entry != nullptr && memory.reserve(&memory, 0, made.frame / set->lanes + 1) != 0 &&
          memory.reserve(&memory, 1, job.outputs * sizeof(double)) != 0 &&
          set->run({job, made.entry, arguments, memory, must_stop}, place, &method);
      if (!is_done) throw std::runtime_error{"the lanes gave a job up"};
    };
  });
}

void bind_lane_sets(nb::module_& module) {
  nb::class_<lane_set>(module, "LaneSet")
      .def_ro("lanes", &lane_set::lanes)
      .def_ro("functions", &lane_set::functions)
      .def_ro("distributions", &lane_set::distributions)
      .def_ro("generators", &lane_set::generators);

  const nb::dict sets;
  for_each_lane_set([&](auto set) {
    lane_set made{lanes_in(set), run_in_lanes<set>};
    for (const nb::handle key : module.attr("functions")) {
      made.functions[key] = address_of(
          lane_function_of<set>(nb::cast<std::string>(key[0]), nb::cast<std::string>(key[1])));
    }
    std::size_t index = 0;
    for (const catalogue::entry& each : catalogue::entries()) {
      const lane_distribution own = lane_distribution_of<set>(index++);
      if (own.draw == nullptr) continue;
      made.distributions[nb::make_tuple(each.name, each.type)] =
          nb::make_tuple(own.room, address_of(own.set_up), address_of(own.draw));
    }
    const lane_generator_calls calls = lane_generators_of<set>();
    made.generators = nb::make_tuple(calls.room, address_of(calls.open), address_of(calls.close));
    sets[name_of(set)] = std::move(made);
  });
  module.attr("lane_sets") = sets;
}

}  // namespace gridrand::python
