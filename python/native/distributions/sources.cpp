#include "sources.hpp"

#include <fill/cpu/float_mode.hpp>
#include <fill/cpu/parallel.hpp>
#include <gridrand/distributions/all.hpp>
#include <utility>

#include "../../gridrand/_distributions/draw.hpp"
#include "common_draws.hpp"
#include "each.hpp"
#include "with_fma.hpp"

namespace gridrand::python {
namespace {

// Answers from_parameters with the law's defaults, and sees whether the arguments are those.
struct defaults {
  law_arguments given;
  bool are_given = true;

  template <class T>
  GRIDRAND_FN T operator()(const char* name, T standard, const char* help) {
    are_given = given(name, standard, help) == standard && are_given;
    return standard;
  }
};

// Setting up one of these takes longer than drawing from it, unless the compiler can do that.
template <class Law>
constexpr bool is_cheap = detail::joined<detail::in_reals<uniform>, detail::in_reals<normal>,
                                         detail::in_reals<exponential>>::find<Law>() >= 0;

template <class Law, bool FollowsNumpy>
GRIDRAND_FN typename Law::result_type draw_once(any_source* source, double a, double b, double c,
                                                double d, i64 i, i64 j, i64 k,
                                                const table_view* table) {
  const law_arguments given{{{a, b, c, d}}, {{i, j, k}}, table, FollowsNumpy};
  if constexpr (is_cheap<Law>) {
    defaults standard{given};
    const Law law = Law::from_parameters(standard);
    if (standard.are_given) return source->draw(law);
  }
  // any_source would call these back, in code that has no FMA.
  if constexpr (is_common<Law> && !is_cheap<Law>) {
    if (auto* const window = source->as<word_window>()) {
      return draw_from<Law>(*window, given, source->is_faulty);
    }
    if (auto* const child = source->as<generator<>>()) {
      return draw_from<Law>(*child, given, source->is_faulty);
    }
  }
  return draw_from<Law>(*source, given, source->is_faulty);
}

template <class Law, bool FollowsNumpy>
void* function_for() {
  if constexpr (is_common<Law>) {
    return reinterpret_cast<void*>(with_fma<draw_once<Law, FollowsNumpy>>::if_present());
  } else {
    return reinterpret_cast<void*>(&draw_once<Law, FollowsNumpy>);
  }
}

law_arguments sorted_by_kind(const catalogue::entry& law, element_reader get) {
  law_arguments made{{}, {{0, 0, 1}}, nullptr};  // integers has both of its ends
  for (const catalogue::parameter& each : law.parameters) {
    if (is_real(each)) {
      made.reals[made.reals_read++] = get("", 0.0, "");
    } else {
      made.wholes[made.wholes_read++] = get("", i64{}, "");
    }
  }
  return made;
}

template <class Result>
bool draw_rows(const catalogue::entry& law, void* function, lent_sources& from,
               const parameter_arrays& given, const table_view& table, void* out, u64 count,
               unsigned threads) {
  const auto draw = reinterpret_cast<draw_function<Result>>(function);
  const u64 rows = from.rows.size();
  const u64 width = count / rows;
  const u64 tasks = detail::threads_for(on_cpu{threads}, std::min(rows, count / 16384));
  const bool varies =
      std::any_of(given.items.items, given.items.items + most_parameters,
                  [](const parameter_array& each) { return each.values != nullptr; });
  if (count == 0) return true;
  detail::run_tasks(tasks, tasks, [&](u64 task) {
    const detail::default_float_mode mode;
    law_arguments own = sorted_by_kind(law, {given, 0});
    for (u64 row = rows * task / tasks; row < rows * (task + 1) / tasks; ++row) {
      for (u64 at = row * width; at < (row + 1) * width; ++at) {
        if (varies) own = sorted_by_kind(law, {given, at});
        static_cast<Result*>(out)[at] =
            draw(&from.rows[row], own.reals[0], own.reals[1], own.reals[2], own.reals[3],
                 own.wholes[0], own.wholes[1], own.wholes[2], &table);
      }
    }
  });
  return !std::exchange(from.rows[0].is_faulty, false);
}

}  // namespace

const source_functions& source_functions_of(std::size_t index) {
  static const std::vector<source_functions> all = [] {
    std::vector<source_functions> made;
    detail::all_distributions::for_each([&](auto tag) {
      using law = typename decltype(tag)::type;
      made.emplace_back();
      if constexpr (is_offered<law>) {
        made.back() = {function_for<law, true>(), function_for<law, !convention<law>::exists>(),
                       draw_rows<typename law::result_type>};
      }
    });
    return made;
  }();
  return all.at(index);
}

}  // namespace gridrand::python
