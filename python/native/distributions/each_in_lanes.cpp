#include "each_in_lanes.hpp"

#include <fill/cpu/float_mode.hpp>
#include <fill/cpu/isa_loops.hpp>
#include <gridrand/fill.hpp>
#include <vector>

#include "each.hpp"
#include "lanes/fills.hpp"
#include "lanes/lane_sets.hpp"

namespace gridrand::python {
namespace {

// Fewer elements in a row are ready sooner in scalar code.
constexpr u64 fewest_elements = 12;

struct best_lanes {
  u64 (*count_right)(const lane_fill&, u64 count) = nullptr;
  detail::word_map map = nullptr;
  std::vector<lane_plan> plans;  // by the place in the catalogue; none if the CPU has no vectors
};

template <isa Set>
best_lanes lanes_of() {
  best_lanes made{count_right<Set>, map_in_lanes<Set>, {}};
  for (const catalogue::entry& entry : catalogue::entries()) {
    lane_plan plan{lane_filling_of<Set>(made.plans.size()), {}, 0};
    int next_real = 0;
    int next_whole = parameter_rows::reals;
    for (const catalogue::parameter& each : entry.parameters) {
      plan.rows[plan.parameter_count++] = is_real(each) ? next_real++ : next_whole++;
    }
    made.plans.push_back(plan);
  }
  return made;
}

const best_lanes& best() {
  static const best_lanes found = [] {
    best_lanes last;
    for_each_lane_set([&](auto set) { last = lanes_of<set>(); });
    return last;
  }();
  return found;
}

// Null if lanes do not serve.
const lane_plan* plan_for(std::size_t index, u64 elements) {
  if (elements < fewest_elements || best().plans.empty()) return nullptr;
  const lane_plan& plan = best().plans[index];
  return plan.calls.draw != nullptr ? &plan : nullptr;
}

}  // namespace

u64 count_right_in_lanes(std::size_t index, const parameter_arrays& given, u64 count) {
  const lane_plan* const plan = plan_for(index, count);
  if (plan == nullptr) return 0;
  const detail::default_float_mode mode;
  return best().count_right({*plan, given}, count);
}

bool fill_in_lanes(std::size_t index, on_cpu place, catalogue::any_generator& rng,
                   const parameter_arrays& given, detail::value_shape value, void* out,
                   std::size_t pitch, const slice& part) {
  const lane_plan* const plan = plan_for(index, part.columns.count);
  if (plan == nullptr) return false;
  const detail::region area = detail::plan_region(part, out, pitch, value);
  take_words(place, rng, area, [&](const detail::cpu_source& source) {
    const lane_fill fill{*plan, given, value.words,
                         detail::loops_for(place.isa).retries_of(source)};
    detail::run_on_cpu(place, source, {&fill, -1, best().map, value, out, area});
  });
  return true;
}

}  // namespace gridrand::python
