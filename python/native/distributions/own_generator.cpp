#include "own_generator.hpp"

#include <cstring>
#include <fill/cpu/isa_loops.hpp>
#include <new>
#include <optional>
#include <utility>

#include "../../gridrand/_distributions/draw.hpp"
#include "common_draws.hpp"
#include "sources.hpp"
#include "with_fma.hpp"

namespace gridrand::python {
namespace {

// A batch of vectors costs about as much as this many calls.
constexpr u64 least_streak = 8;

// Any value of these follows from the one that its words give under the default arguments.
template <class Law>
constexpr bool is_scaled =
    detail::joined<detail::in_reals<normal>, detail::in_reals<exponential>>::find<Law>() >= 0;

template <class T>
GRIDRAND_FN T scaled(const normal<T>& law, T standard) {
  return detail::normal_access::scaled(law, standard);
}
template <class T>
GRIDRAND_FN T scaled(const or_point<exponential<T>>& law, T standard) {
  return law.value_for(detail::exponential_access::scaled(law.law(), standard));
}

/// Makes the shelf one for this draw. Returns whether it carries on a streak. Its values are then
/// out of date, until note_repeat is called.
template <class Law, class... Arguments>
GRIDRAND_FN bool relabel(shelf& own, Arguments... given) {
  constexpr u64 index = detail::all_distributions::find<Law>();
  const bool is_same_law = (own.distribution & ~shelf::is_standard) == index;
  u64* label = own.arguments;
  own.distribution = index;
  if (is_same_law && ((*label++ == detail::bit_cast<u64>(given)) && ...)) return true;
  label = own.arguments;
  ((*label++ = detail::bit_cast<u64>(given)), ...);
  if (is_scaled<Law> && is_same_law) {
    own.distribution |= shelf::is_standard;
    return true;
  }
  own.count = own.streak = 0;
  return false;
}

/// Notes a draw from `start` to `end`. Returns how many of the next values are worth making.
u64 wanted_after(shelf& own, u64 start, u64 end) {
  const u64 words = end - start;
  const u64 gap = start - std::exchange(own.last, start);
  // Values that are passed over are wasted, and those of few words are the cheap ones.
  const bool is_close = gap <= std::max<u64>(12, 2 * words) && gap % words == 0;
  own.count = 0;
  own.words = words;
  own.streak = is_close ? own.streak + 1 : 0;
  return own.streak < least_streak ? 0 : std::min(4 * own.streak, shelf::most_values);
}

void stock(shelf& own, u64 first, u64 count) {
  own.first = first;
  own.count = count;
  own.last = first + (count - 1) * own.words;
  own.streak += count;
  own.twos = __builtin_ctzll(own.words);
  // Each of Newton's steps doubles the three bits that an odd number has of its own inverse.
  const u64 odd = own.inverse = own.words >> own.twos;
  for (int step = 0; step < 5; ++step) own.inverse *= 2 - odd * own.inverse;
}

/// Gives values their first attempts, and lists those that need more. Returns how many, or nothing
/// if there is no vector loop for the distribution as it stands.
template <class Law>
std::optional<std::size_t> map_ahead(const Law& law, const u32* words, void* out, u64 count,
                                     u32* rejected) {
  if constexpr (detail::has_check<Law>) {
    if (law.check() != nullptr) return std::nullopt;
  }
  if constexpr (may_be_point<Law>) {
    return law.is_point() ? std::nullopt : map_ahead(law.law(), words, out, count, rejected);
  } else if constexpr (detail::has_forms<Law>) {
    return law.is_short() ? map_ahead(law.short_form(), words, out, count, rejected)
                          : map_ahead(law.long_form(), words, out, count, rejected);
  } else {
    const detail::vector_map map = detail::loops_for(isa::automatic).maps[detail::listed_as<Law>];
    if (map == nullptr) return std::nullopt;
    const detail::same_law<detail::sampler_of<Law>> sampler{law};
    return map(&sampler, words, out, count, sizeof(typename Law::result_type), rejected);
  }
}

/// One value by the draw that serves every source.
template <class Law>
GRIDRAND_FN typename Law::result_type draw_apart(own_generator& rng, const law_arguments& given) {
  static const auto draw = reinterpret_cast<draw_function<typename Law::result_type>>(
      source_functions_of(detail::all_distributions::find<Law>()).as_in_numpy);
  return draw(&rng.source(), given.reals[0], given.reals[1], given.reals[2], given.reals[3],
              given.wholes[0], given.wholes[1], given.wholes[2], nullptr);
}

/// Follows a draw from `start` on, and may make the values that come next. They stay within the
/// window's words, so no engine has to go back.
template <class Law>
GRIDRAND_OUT_OF_LINE void note_repeat(own_generator& rng, shelf& own, u64 start) {
  word_window& window = rng.window();
  const u64 first = window.position();
  const u64 wanted = wanted_after(own, start, first);
  if (wanted == 0 || window.words_left() < own.words) return;
  const u64 count = std::min(wanted, window.words_left() / own.words);
  law_arguments given{};
  std::memcpy(&given.reals, own.arguments, sizeof given.reals);
  std::memcpy(&given.wholes, own.arguments + 4, sizeof given.wholes);
  law_arguments get = given;
  u32 rejected[shelf::most_values];
  const auto map = [&](const auto& law) {
    return map_ahead(law, window.next_words(), own.values, count, rejected);
  };
  std::optional<std::size_t> rejections;
  if ((own.distribution & shelf::is_standard) == 0) {
    rejections = map(law_from<Law>(get));
  } else if constexpr (is_scaled<Law>) {
    rejections = map(Law{});
  }
  if (!rejections) {
    own.streak = 0;
    return;
  }
  for (std::size_t i = 0; i < *rejections; ++i) {
    window.go_to(first + rejected[i] * own.words, false);
    const auto value = draw_apart<Law>(rng, given);
    std::memcpy(own.values + rejected[i] * sizeof value, &value, sizeof value);
  }
  window.go_to(first, false);
  stock(own, first, count);
}

template <class Law>
GRIDRAND_FN typename Law::result_type draw_for_shelf(own_generator* rng, double a, double b,
                                                     double c, double d, i64 i, i64 j, i64 k,
                                                     u64 place) {
  shelf* const own = rng->shelf_for(place);
  const bool repeats = own != nullptr && relabel<Law>(*own, a, b, c, d, i, j, k);
  const u64 start = rng->window().position();
  typename Law::result_type value;
  if constexpr (is_common<Law>) {
    bool is_ignored = false;
    value = draw_from<Law>(rng->window(), {{{a, b, c, d}}, {{i, j, k}}, nullptr}, is_ignored);
  } else {
    value = draw_apart<Law>(*rng, {{{a, b, c, d}}, {{i, j, k}}, nullptr});
  }
  if (repeats) note_repeat<Law>(*rng, *own, start);
  return value;
}

template <class Law>
GRIDRAND_FN typename Law::result_type draw_by_scaling(own_generator* rng, double a, double b,
                                                      double c, double d, i64 i, i64 j, i64 k,
                                                      u64 place) {
  const shelf& own = rng->shelf_at(place);
  const u64 position = rng->window().position();
  const u64 index = own.index_of(position);
  if (GRIDRAND_SELDOM(own.distribution !=
                          (detail::all_distributions::find<Law>() | shelf::is_standard) ||
                      index >= own.count)) {
    return with_fma<draw_for_shelf<Law>>::if_present()(rng, a, b, c, d, i, j, k, place);
  }
  rng->window().go_to(position + words_per_value<Law>, false);
  typename Law::result_type standard;
  std::memcpy(&standard, own.values + index * sizeof standard, sizeof standard);
  law_arguments get{{{a, b}}, {}, nullptr};
  return scaled(law_from<Law>(get), standard);
}

}  // namespace

own_generator::store own_generator::empty_store;

bool own_generator::add_store() {
  auto* const added = new (std::nothrow) store;
  if (added == nullptr) return false;
  store_ = added;
  window_.move_into(added->words, std::size(added->words));
  return true;
}

void* own_draw_of(std::size_t index) {
  static const std::vector<void*> all = [] {
    std::vector<void*> made;
    detail::all_distributions::for_each([&](auto tag) {
      using law = typename decltype(tag)::type;
      made.push_back(nullptr);
      if constexpr (is_scaled<law>) {
        made.back() = reinterpret_cast<void*>(with_fma<draw_by_scaling<law>>::if_present());
      } else if constexpr (is_common<law>) {
        made.back() = reinterpret_cast<void*>(with_fma<draw_for_shelf<law>>::if_present());
      } else if constexpr (is_offered<law> && !detail::reads_table<law>) {
        made.back() = reinterpret_cast<void*>(&draw_for_shelf<law>);
      }
    });
    return made;
  }();
  return all.at(index);
}

}  // namespace gridrand::python
