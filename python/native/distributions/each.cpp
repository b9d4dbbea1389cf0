#include "each.hpp"

#include <array>
#include <gridrand/fill.hpp>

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
element_fault first_fault(const parameter_arrays& given, u64 first, u64 count) {
  return first_fault_of(laws_of<Law>(given), first, count);
}

template <class Law>
void map_words(const void* given, const detail::word_batch& batch) {
  auto laws = laws_of<Law>(*static_cast<const parameter_arrays*>(given));
  detail::map_one_by_one<decltype(laws)>(&laws, batch);
}

#if defined(__CUDACC__)
GRIDRAND_OUT_OF_LINE auto erased(const detail::listed_source& source) {
  return detail::any_source_of(source);
}

template <class Laws>
GRIDRAND_OUT_OF_LINE void launch_with(on_cuda place, const detail::listed_source& source, Laws laws,
                                      void* out, int bytes, const detail::region& area) {
  laws.given.late_fault = late_fault_word();
  detail::launch_general(place, erased(source), laws, out, bytes, area);
}
#endif

template <class Law>
void launch([[maybe_unused]] on_cuda place, [[maybe_unused]] const detail::listed_source& source,
            [[maybe_unused]] const parameter_arrays& given, [[maybe_unused]] void* out,
            [[maybe_unused]] const detail::region& area) {
#if defined(__CUDACC__)
  launch_with(place, source, laws_of<Law>(given), out, sizeof(typename Law::result_type), area);
#endif
}

template <class Law>
constexpr each_functions functions_of() {
  if constexpr (detail::reads_table<Law> || is_a<bits, Law>) {
    return {};
  } else {
    return {words_of_each<Law>,
            detail::has_forms<Law> ? nullptr : map_words<Law>,
            detail::all_distributions::find<Law>(),
            sizeof(typename Law::result_type),
            {first_fault<Law>, map_words<Law>, launch<Law>}};
  }
}

template <class... Laws>
struct table {
  static constexpr std::array<each_functions, sizeof...(Laws)> all{functions_of<Laws>()...};
};

}  // namespace

element_fault each_functions::fault(const parameter_arrays& given, u64 count) const {
  const u64 first = count_right_in_lanes(index, given, count);
  if (count - first <= 1) return own.first_fault(given, first, count);  // not worth the hints
  return own.first_fault(with_hints(given, count), first, count);
}

void each_functions::fill_slice(const catalogue::any_place& place, catalogue::any_generator& rng,
                                const parameter_arrays& given, void* out, std::size_t pitch,
                                const slice& part) const {
  const detail::value_shape value{static_cast<int>(words), bytes};
  const auto* const cpu = std::get_if<on_cpu>(&place);
  if (cpu != nullptr && fill_in_lanes(index, *cpu, rng, given, value, out, pitch, part)) return;
  const parameter_arrays hinted = with_hints(given, part.rows.count * part.columns.count);
  const detail::region area = detail::plan_region(part, out, pitch, value);
  if (cpu != nullptr) {
    return take_words(*cpu, rng, area, [&](const detail::cpu_source& source) {
      detail::run_on_cpu(*cpu, source, {&hinted, -1, own.map, value, out, area});
    });
  }
  const on_cuda cuda = std::get<on_cuda>(place);
  take_words(cuda, rng, area, [&](const detail::listed_source& source) {
    detail::check_cuda_fill(cuda, area.empty() ? nullptr : out, true, {});
    if (!area.empty()) own.launch(cuda, source, hinted, out, area);
  });
}

const each_functions& each_of(std::size_t index) {
  return detail::all_distributions::apply<table>::all.at(index);
}

}  // namespace gridrand::python
