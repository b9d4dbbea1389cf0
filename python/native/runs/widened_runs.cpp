#include "widened_runs.hpp"

#include <nanobind/stl/string.h>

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
};

class owned_lane_memory : public lane_memory {
 public:
  owned_lane_memory(int lanes, u64 count)
      : lane_memory{nullptr, grow}, lanes_{static_cast<u64>(lanes)}, rooms_(count), starts_(count) {
    arrays = starts_.data();
  }

 private:
  struct alignas(64) line {
    u8 bytes[64];
  };

  // Past this the rows would live in main memory, and one sample at a time is quicker.
  static constexpr u64 most_bytes = u64{1} << 26;

  static i32 grow(lane_memory* memory, u64 array, u64 bytes) {
    auto& self = *static_cast<owned_lane_memory*>(memory);
    std::vector<line>& room = self.rooms_[array];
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
    self.starts_[array] = room.data();
    return 1;
  }

  u64 lanes_;
  u64 bytes_ = 0;
  std::vector<std::vector<line>> rooms_;
  std::vector<void*> starts_;
};

}  // namespace

void add_lanes(mc::detail::task& work, const run_request& request, nb::handle loaded,
               const void* arguments, const std::atomic<bool>& must_stop) {
  const lane_set& set = nb::cast<const lane_set&>(loaded.attr("lane_set"));
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how Numba gives it
  const auto entry = reinterpret_cast<widened_entry>(nb::cast<u64>(loaded.attr("entry")));
  const auto frame = nb::cast<u64>(loaded.attr("frame"));
  const auto arrays = nb::cast<u64>(loaded.attr("arrays"));
  work.lanes = set.lanes;
  work.insists_on_lanes = nb::cast<bool>(loaded.attr("is_insisted_on"));
  request.with_method([&](const auto& method) {
    constexpr int place = all_methods::find<std::decay_t<decltype(method)>>();
    work.run_in_lanes = [=, &set, &must_stop](const mc::detail::batch_job& job) {
      owned_lane_memory memory{set.lanes, arrays};
      const bool is_done = memory.reserve(&memory, 0, frame / set.lanes + 1) != 0 &&
                           memory.reserve(&memory, 1, job.shape.outputs * sizeof(double)) != 0 &&
                           set.run({job, entry, arguments, memory, must_stop}, place, &method);
      if (!is_done) throw std::runtime_error{"the lanes gave a job up"};
    };
  });
}

void bind_lane_sets(nb::module_& module) {
  nb::class_<lane_set>(module, "LaneSet")
      .def_ro("lanes", &lane_set::lanes)
      .def_ro("functions", &lane_set::functions)
      .def_ro("distributions", &lane_set::distributions);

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
    sets[name_of(set)] = std::move(made);
  });
  module.attr("lane_sets") = sets;
}

}  // namespace gridrand::python
