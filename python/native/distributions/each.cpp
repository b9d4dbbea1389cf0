#include "each.hpp"

#include <gridrand/fill.hpp>
#include <type_traits>
#include <vector>

#include "each_in_lanes.hpp"
#include "each_law.hpp"
#include "late_fault.hpp"

namespace gridrand::python {
namespace {

template <class Law>
constexpr int words_of_each = words_per_value<detail::law_of_element<decltype(laws_of<Law>({}))>>;

// Marks the arrays that hold the next `count` elements' values in order.
parameter_arrays with_hints(parameter_arrays given, u64 count) {
  for (parameter_array& each : given.items.items) {
    each.is_direct =
        each.values != nullptr && each.repeat == 1 && each.period >= given.first + count;
  }
  return given;
}

template <class Laws>
GRIDRAND_OUT_OF_LINE element_fault first_fault_of(const Laws& laws, u64 first, u64 count) {
  for (u64 i = first; i < count; ++i) {
    if (const char* fault = detail::fault_of(laws(i))) return {fault, i};
  }
  return {};
}

template <class Law>
constexpr std::size_t index_of = detail::all_distributions::find<Law>();

template <class Law>
element_fault first_fault(const parameter_arrays& given, u64 count) {
  const u64 first = count_right_in_lanes(index_of<Law>, given, count);
  return first_fault_of(laws_of<Law>(with_hints(given, count)), first, count);
}

template <class Law>
void map_words(const void* given, const detail::word_batch& batch) {
  auto laws = laws_of<Law>(*static_cast<const parameter_arrays*>(given));
  detail::map_one_by_one<decltype(laws)>(&laws, batch);
}

template <class Law>
void fill_each_slice(const catalogue::any_place& place, catalogue::any_generator& rng,
                     const parameter_arrays& given, void* out, std::size_t pitch,
                     const slice& part) {
  auto* const values = static_cast<typename Law::result_type*>(out);
  parameter_arrays hinted = with_hints(given, part.rows.count * part.columns.count);
#if defined(__CUDACC__)
  if (const auto* cuda = std::get_if<on_cuda>(&place)) {
    hinted.late_fault = late_fault_word();
    detail::fill_region(*cuda, rng, laws_of<Law>(hinted), values, pitch, part);
    return;
  }
#endif
  const on_cpu cpu = std::get<on_cpu>(place);
  const detail::value_shape value{words_of_each<Law>, sizeof *values};
  if (fill_in_lanes(index_of<Law>, cpu, rng, given, value, out, pitch, part)) return;
  detail::fill_region(cpu, rng, laws_of<Law>(hinted), values, pitch, part);
}

template <class Law>
each_functions functions_of() {
  if constexpr (detail::reads_table<Law> || is_a<bits, Law>) {
    return {};
  } else {
    each_functions made{words_of_each<Law>, first_fault<Law>, fill_each_slice<Law>, nullptr};
    if constexpr (!detail::has_forms<Law>) made.map = map_words<Law>;
    return made;
  }
}

}  // namespace

const each_functions& each_of(std::size_t index) {
  static const std::vector<each_functions> all = [] {
    std::vector<each_functions> made;
    detail::all_distributions::for_each(
        [&](auto tag) { made.push_back(functions_of<typename decltype(tag)::type>()); });
    return made;
  }();
  return all.at(index);
}

}  // namespace gridrand::python
