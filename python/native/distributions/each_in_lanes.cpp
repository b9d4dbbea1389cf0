#include "each_in_lanes.hpp"

#include <fill/cpu/float_mode.hpp>
#include <fill/cpu/isa_loops.hpp>
#include <gridrand/fill.hpp>
#include <optional>

#include "each.hpp"
#include "lanes/fills.hpp"
#include "lanes/lane_sets.hpp"

namespace gridrand::python {
namespace {

// Fewer elements in a row are ready sooner in scalar code.
constexpr u64 fewest_elements = 12;

struct set_calls {
  lane_filling (*filling_of)(std::size_t index);
  u64 (*count_right)(const lane_fill&, u64 count);
  detail::word_map map;
};

template <isa Set>
constexpr set_calls calls_in{lane_filling_of<Set>, count_right<Set>, map_in_lanes<Set>};

// Null if the CPU has no vectors.
const set_calls* best_calls() {
  static const set_calls* const best = [] {
    const set_calls* last = nullptr;
    for_each_lane_set([&](auto set) { last = &calls_in<set>; });
    return last;
  }();
  return best;
}

std::optional<lane_fill> plan(std::size_t index, const parameter_arrays& given, u64 elements) {
  if (elements < fewest_elements || best_calls() == nullptr) return std::nullopt;
  lane_fill made{best_calls()->filling_of(index), &given, {}, 0, 0, nullptr};
  if (made.calls.draw == nullptr) return std::nullopt;
  int next_real = 0;
  int next_whole = lane_rows::reals;
  for (const catalogue::parameter& each : catalogue::entries()[index].parameters) {
    made.rows[made.parameter_count++] = is_real(each) ? next_real++ : next_whole++;
  }
  return made;
}

}  // namespace

u64 count_right_in_lanes(std::size_t index, const parameter_arrays& given, u64 count) {
  const std::optional<lane_fill> fill = plan(index, given, count);
  if (!fill) return 0;
  const detail::default_float_mode mode;
  return best_calls()->count_right(*fill, count);
}

bool fill_in_lanes(std::size_t index, on_cpu place, catalogue::any_generator& rng,
                   const parameter_arrays& given, detail::value_shape value, void* out,
                   std::size_t pitch, const slice& part) {
  std::optional<lane_fill> fill = plan(index, given, part.columns.count);
  if (!fill) return false;
  fill->words = value.words;
  const detail::region area = detail::plan_region(part, out, pitch, value);
  take_words(place, rng, area, [&](const detail::cpu_source& source) {
    const auto in_vectors = detail::loops_for(place.isa).of(source).write_retries;
    fill->write_retries = in_vectors != nullptr ? in_vectors : source.scalar->write_retries;
    detail::run_on_cpu(place, source, {&*fill, -1, best_calls()->map, value, out, area});
  });
  return true;
}

}  // namespace gridrand::python
