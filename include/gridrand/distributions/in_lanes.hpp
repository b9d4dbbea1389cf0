// Draws in vector lanes, under a mask. Each lane gets what a generator would give it.
//
//   const gamma<n_lanes<double, 16>> law{shapes, scales};  // a parameter in each lane
//   const auto values = draw_in_lanes(words, law, active, faulty);
//
// `words` is a source as monte_carlo/lanes/samplers.hpp describes. The lanes outside the mask may
// hold any parameters, and get any values. Only for files with GRIDRAND_VECTOR_BYTES above 0.
#pragma once

#include <gridrand/core/marks.hpp>
#include <gridrand/core/vector/lane_bits.hpp>
#include <gridrand/distributions/all.hpp>

namespace gridrand::detail {
namespace {

/// Names N lanes of a result of one or two bytes, which are computed in wider ones.
template <class T, int N>
struct narrow_lanes {};

/// The retry streams of the `wanted` lanes' values, or of values `later` words on.
template <class Words>
struct lane_retries {
  Words& words;
  u64 wanted;
  u64 later = 0;

  [[nodiscard]] GRIDRAND_FN auto block(u32 number) const {
    return words.retry_block(later, number, wanted);
  }
  [[nodiscard]] GRIDRAND_FN lane_retries after(u64 count) const {
    return {words, wanted, later + count};
  }
};

}  // namespace

template <class Words>
inline constexpr bool serves_lanes<lane_retries<Words>> = true;

}  // namespace gridrand::detail

template <class T, int N>
struct gridrand::lane::element_of<gridrand::detail::narrow_lanes<T, N>> {
  using type = T;
};
template <class T, class Own, int N>
struct gridrand::lane::with_element<T, gridrand::detail::narrow_lanes<Own, N>> {
  using type = gridrand::detail::n_lanes<T, N>;
};
template <class T, int N>
inline constexpr int gridrand::lane::count_of_lanes<gridrand::detail::narrow_lanes<T, N>> = N;

namespace gridrand::detail {
namespace {

using detail::evaluate, detail::join, detail::settles;  // which the overloads below would hide

template <class Law, int N>
struct with_lanes;
template <template <class> class Family, class T, int N>
struct with_lanes<Family<T>, N> {
  static constexpr bool has_numbers = !reads_table<Family<T>> && !is_same<Family<T>, bits<u8>> &&
                                      !is_same<Family<T>, bits<unsigned_like<T>>>;
  using type = Family<
      conditional<has_numbers, conditional<sizeof(T) < 4, narrow_lanes<T, N>, n_lanes<T, N>>, T>>;
};

/// A listed distribution with a parameter in each of N lanes. One that takes no numbers is itself.
template <class Law, int N>
using law_in_lanes = typename with_lanes<Law, N>::type;

/// What a lane holds for a result of this type. For a half, that is its bits.
template <class T>
struct lane_item_for {
  using type = conditional<is_signed<T>, signed_like<T>, unsigned_like<T>>;
};
template <>
struct lane_item_for<float> : type_tag<float> {};
template <>
struct lane_item_for<double> : type_tag<double> {};
template <>
struct lane_item_for<f16> : type_tag<u32> {};
template <>
struct lane_item_for<bf16> : type_tag<u32> {};

template <class Law>
using result_item = lane::element<typename Law::result_type>;
template <class Law, int N>
using result_lanes = n_lanes<typename lane_item_for<result_item<Law>>::type, N>;

/// An input as so many parts, each a word of one width.
template <class Input>
struct input_layout {
  using word = unsigned_like<lane::element<Input>>;
  static constexpr int parts = 1;
};
template <class Item, int N>
struct input_layout<array<Item, N>> {
  using word = typename input_layout<Item>::word;
  static constexpr int parts = N * input_layout<Item>::parts;
};

template <class Law, int N, class Layout = input_layout<typename Law::input_type>>
using input_parts = array<n_lanes<typename Layout::word, N>, Layout::parts>;

/// lane_bits, also of a bool that holds for all N.
template <int N, class Mask>
GRIDRAND_FN u64 bits_of_mask(Mask mask) {
  if constexpr (is_same<Mask, bool>) {
    return mask ? all_lanes<N> : 0;
  } else {
    return lane_bits(mask);
  }
}

template <int K>
GRIDRAND_FN lanes<u64, 2 * K> join(lanes<u32, K> high, lanes<u32, K> low) {
  return join_lanes(high, low);
}

template <class M, int K, class Words>
GRIDRAND_FN bool settles(lanes<M, K> accepted, const lane_retries<Words>& retries) {
  return (retries.wanted & ~lane_bits(accepted)) == 0;
}

/// The parts as a distribution takes them.
template <class Law, class U, int Parts>
GRIDRAND_FN const auto& as_input(const array<U, Parts>& parts) {
  if constexpr (is_array<typename Law::input_type>) {
    return parts;
  } else {
    return parts[0];
  }
}

template <class Law, class Computed>
GRIDRAND_FN auto results_of([[maybe_unused]] const Law& law, Computed computed) {
  if constexpr (has_origin<Law>) {
    using item = result_item<Law>;
    using word = unsigned_like<item>;
    const auto sum = cast<word>(computed) + cast<word>(law.origin());
    return cast<typename lane_item_for<item>::type>(sizeof(item) == 1 ? sum & 0xFFU : sum);
  } else {
    return computed;
  }
}

/// Overwrites the parts with those of the next attempt.
template <class Word, int K, int Parts, class Retries>
GRIDRAND_FN void read_retry(array<lanes<Word, K>, Parts>& parts, const Retries& retries,
                            u32& next_block) {
  constexpr int in_block = retry_block_words * sizeof(u32) / sizeof(Word);
  GRIDRAND_ROLLED
  for (int first = 0; first < Parts; first += in_block) {
    const auto block = retries.block(next_block++);
    GRIDRAND_UNROLL
    for (int i = 0; i < in_block; ++i) {
      if (first + i >= Parts) break;
      if constexpr (is_same<Word, u32>) {
        parts[first + i] = block[i];
      } else {
        parts[first + i] = join_lanes(block[2 * i], block[2 * i + 1]);
      }
    }
  }
}

/// Gives the waiting lanes of `values` an attempt each, and returns those that were rejected.
template <class Law, class U, int Parts, class Values>
GRIDRAND_FN u64 attempt_in(u64 waiting, const Law& law, array<U, Parts> parts, Values& values) {
  // The other lanes get the quickest input: it starts no search, and lies in no normal's tail.
  using word = lane::element<U>;
  constexpr word idle = has_origin<Law> ? 0 : word{1} << (8 * sizeof(word) - 2);
  GRIDRAND_UNROLL
  for (U& part : parts.items) part = blend(waiting, part, idle);
  const auto tried = law.attempt(as_input<Law>(parts));
  values = blend(waiting, results_of(law, tried.value), values);
  return waiting & ~lane_bits(tried.accepted);
}

/// As evaluate for one value, in the lanes that `retries` wants.
template <class Law, class U, int Parts, class Words>
GRIDRAND_FN auto evaluate(const Law& law, array<U, Parts> parts, lane_retries<Words> retries) {
  if constexpr (resolves<Law>) {
    return results_of(law, law.resolve(as_input<Law>(parts), retries));
  } else if constexpr (has_attempt<Law>) {
    result_lanes<Law, U::count> values{};
    for (u32 next_block = 0;; read_retry(parts, retries, next_block)) {
      retries.wanted = attempt_in(retries.wanted, law, parts, values);
      if (retries.wanted == 0) return values;
    }
  } else {
    return law(as_input<Law>(parts));
  }
}

template <class Law, class Words>
GRIDRAND_FN input_parts<Law, Words::count> take_input(Words& words, u64 active) {
  using layout = input_layout<typename Law::input_type>;
  input_parts<Law, Words::count> parts;
  if constexpr (maps_one_input<Law>()) {
    parts[0] = words.template take<typename layout::word>(active);
  } else {
    words.take(active, parts.items, layout::parts);
  }
  return parts;
}

/// One lane's retry stream.
template <class Words>
struct retries_of_lane {
  Words& words;
  int lane;
  u64 later = 0;

  [[nodiscard]] auto block(u32 number) const {
    const auto all = words.retry_block(later, number, u64{1} << lane);
    array<u32, retry_block_words> own;
    for (int i = 0; i < retry_block_words; ++i) own[i] = lane_at(all[i], lane);
    return own;
  }
  [[nodiscard]] retries_of_lane after(u64 count) const { return {words, lane, later + count}; }
};

/// For a distribution that is written for one value only.
template <class Words, class Law>
GRIDRAND_FN auto draw_lane_by_lane(Words& words, const Law& law, u64 active) {
  using layout = input_layout<typename Law::input_type>;
  const auto parts = take_input<Law>(words, active);
  result_lanes<Law, Words::count> values{};
  for_each_lane(active, [&](int i) {
    array<typename layout::word, layout::parts> own;
    for (int part = 0; part < layout::parts; ++part) own[part] = lane_at(parts[part], i);
    const auto value = detail::evaluate(law, bit_cast<typename Law::input_type>(own),
                                        retries_of_lane<Words>{words, i});
    set_lane(values, i, bits_of_half(value));
  });
  return values;
}

/// All active lanes take their words, but only the wanted ones need values.
template <bool InLanes, class Words, class Law>
GRIDRAND_FN result_lanes<Law, Words::count> draw_wanted(Words& words, const Law& law, u64 active,
                                                        u64 wanted) {
  if constexpr (has_forms<Law>) {
    const u64 shorts = active & bits_of_mask<Words::count>(law.is_short());
    const u64 longs = active & ~shorts;
    result_lanes<Law, Words::count> values{};
    if (shorts != 0)
      values = draw_wanted<InLanes>(words, law.short_form(), shorts, wanted & shorts);
    if (longs == 0) return values;
    return blend(longs, draw_wanted<InLanes>(words, law.long_form(), longs, wanted & longs),
                 values);
  } else if constexpr (InLanes) {
    return evaluate(law, take_input<Law>(words, active), lane_retries<Words>{words, wanted});
  } else {
    return draw_lane_by_lane(words, law, active);
  }
}

/// The next value of each active lane, as result_lanes. It adds those that have a wrong parameter
/// to `faulty`. `law` has a parameter in each lane, or is any distribution of single values.
template <class Words, class Law>
GRIDRAND_FN auto draw_in_lanes(Words& words, const Law& law, u64 active, u64& faulty) {
  if constexpr (!lane::is_single<typename Law::result_type> ||
                all_distributions::find<Law>() >= 0) {
    const u64 wrong = active & bits_of_mask<Words::count>(first_complaint::minds(law));
    auto values = draw_wanted<true>(words, law, active, active & ~wrong);
    if (GRIDRAND_SELDOM(wrong != 0)) {
      faulty |= wrong;
      using item = result_item<Law>;
      const auto mark = bit_cast<conditional<is_half<item>, u16, item>>(marked_value<item>());
      values = blend(~wrong, values, typename lane_item_for<item>::type{mark});
    }
    return values;
  } else {
    first_complaint complaint;
    complaint.check(law);
    if (complaint.is_heard()) faulty |= active;
    return draw_wanted<false>(words, law, active, active);
  }
}

}  // namespace
}  // namespace gridrand::detail
