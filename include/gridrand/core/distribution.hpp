// What a distribution is: an immutable map from a fixed number of words to a value.
//
//   struct coin {
//     using input_type = gr::u32;  // or gr::u64 (two words, high first), or an array of either
//     using result_type = int;
//     GRIDRAND_FN int operator()(gr::u32 word) const { return word >> 31; }
//   };
//
// A rejection sampler has `attempt(input)` instead, which returns an outcome. A rejected attempt is
// repeated on words from the value's own retry stream, so the generator moves the same distance.
//
// It may also have `const char* check() const`, which returns null or says which parameter is
// wrong. Fills call it before they write anything, and the Monte Carlo driver at each draw.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {

/// N successive words, in the order of the sequence.
template <int N>
using words = array<u32, N>;

template <class Value, class Mask = bool>
struct outcome {
  Value value;
  Mask accepted;
};

/// How far one value moves a generator. For `integers` that depends on the range: see words_of.
template <class Distribution>
inline constexpr int words_per_value = sizeof(typename Distribution::input_type) / sizeof(u32);

namespace detail {

template <class Value, class Mask>
GRIDRAND_FN outcome<Value, Mask> outcome_of(Value value, Mask accepted) {
  return {value, accepted};
}

template <class Law, class = void>
inline constexpr bool has_attempt = false;
template <class Law>
inline constexpr bool
    has_attempt<Law, decltype(void(declared<Law>().attempt(typename Law::input_type{})))> = true;

template <class Law, class = void>
inline constexpr bool has_check = false;
template <class Law>
inline constexpr bool has_check<Law, decltype(void(&Law::check))> = true;

/// A law marked `resolves` reads its retry stream itself, in `resolve(input, retries)`. If it has
/// `attempt` too, that is a shortcut: what it accepts is what `resolve` would return.
template <class Law, class = void>
inline constexpr bool resolves = false;
template <class Law>
inline constexpr bool resolves<Law, decltype(void(Law::resolves))> = true;

template <class Law>
inline constexpr bool repeats_attempts = has_attempt<Law> && !resolves<Law>;
template <class Law>
inline constexpr bool needs_retries = has_attempt<Law> || resolves<Law>;

/// A law with two budgets stands for `short_form()` if `is_short()`, and else for `long_form()`.
template <class Law, class = void>
inline constexpr bool has_forms = false;
template <class Law>
inline constexpr bool has_forms<Law, decltype(void(declared<Law>().is_short()))> = true;

template <class Law, class = void>
inline constexpr bool is_distribution = has_forms<Law>;
template <class Law>
inline constexpr bool is_distribution<Law, decltype(void(sizeof(typename Law::input_type)))> = true;

/// What every source's draw returns for anything else, so that the mistake gets one error.
template <class Law>
GRIDRAND_FN typename Law::result_type refuse_to_draw() {
  static_assert(is_distribution<Law>,
                "draw takes one of gridrand's distributions, such as gr::normal<double>{0, 1}, and "
                "not one of std:: or thrust::; a row distribution needs draw(distribution, row)");
  return {};
}

/// A law of whole numbers gives `origin()` plus what it computes, cut to its result type.
template <class Law, class = void>
inline constexpr bool has_origin = false;
template <class Law>
inline constexpr bool has_origin<Law, decltype(void(declared<Law>().origin()))> = true;

/// A law marked `reads_table` has `table()`: a view whose `entries` are `on_device` or on the host.
template <class Law, class = void>
inline constexpr bool reads_table = false;
template <class Law>
inline constexpr bool reads_table<Law, decltype(void(Law::reads_table))> = true;

/// Whether a law is a plain function of one u32 or u64.
template <class Law>
GRIDRAND_FN constexpr bool maps_one_input() {
  if constexpr (has_forms<Law> || needs_retries<Law>) {
    return false;
  } else {
    return !is_array<typename Law::input_type>;
  }
}

/// A source that reads words already made.
struct word_reader {
  const u32* next;

  GRIDRAND_FN u32 operator()() { return *next++; }
};

/// An input from the next words of `source`, a function that returns a word at each call.
template <class Input, class Source>
GRIDRAND_FN Input read_input(Source& source) {
  if constexpr (is_same<Input, u32>) {
    return source();
  } else if constexpr (is_same<Input, u64> || is_same<Input, unsigned long long>) {
    u32 high = source();
    const u32 low = source();
#if defined(__x86_64__) && !defined(__CUDA_ARCH__) && !defined(__clang__)
    // GCC may load a spilled word as eight bytes, which waits for the store and halves the speed.
    if constexpr (!is_same<Source, word_reader>) __asm__("" : "+r"(high));
#endif
    return join(high, low);
  } else {
    static_assert(is_array<Input>, "input_type must be gr::u32, gr::u64 or gr::words<N>");
    Input taken;
    GRIDRAND_UNROLL
    for (auto& item : taken.items) item = read_input<typename Input::value_type>(source);
    return taken;
  }
}

template <class Law>
GRIDRAND_FN typename Law::input_type input_at(const u32* words) {
  word_reader reader{words};
  return read_input<typename Law::input_type>(reader);
}

template <class Law, class Computed>
GRIDRAND_FN typename Law::result_type result_of(const Law& law, const Computed& computed) {
  if constexpr (has_origin<Law>) {
    return static_cast<typename Law::result_type>(law.origin() + computed);
  } else {
    return computed;
  }
}

/// What an input alone decides. It needs a law that does more than resolve.
template <class Law>
GRIDRAND_FN outcome<typename Law::result_type> try_once(const Law& law,
                                                        const typename Law::input_type& input) {
  if constexpr (has_attempt<Law>) {
    const auto tried = law.attempt(input);
    return {result_of(law, tried.value), tried.accepted};
  } else {
    return {result_of(law, law(input)), true};
  }
}

/// A retry stream comes in blocks of four words, and each attempt starts on a new one.
inline constexpr int retry_block_words = 4;
template <class Law>
inline constexpr int blocks_per_retry = (words_per_value<Law> - 1) / retry_block_words + 1;

/// Whether these are the streams of many values, as in distributions/in_lanes.hpp.
template <class Retries>
inline constexpr bool serves_lanes = false;

/// Whether an attempt leaves nothing for `retries` to do.
template <class Retries>
GRIDRAND_FN bool settles(bool accepted, const Retries& /*retries*/) {
  return accepted;
}

/// The value whose own words are `input`. `retries.block(j)` is block j of its retry stream.
template <class Law, class Retries, class = typename only_if<!serves_lanes<Retries>>::type>
GRIDRAND_FN typename Law::result_type evaluate(const Law& law, typename Law::input_type input,
                                               const Retries& retries) {
  if constexpr (resolves<Law>) {
    return result_of(law, law.resolve(input, retries));
  } else if constexpr (has_attempt<Law>) {
    for (u32 next_block = 0;;) {
      const auto tried = try_once(law, input);
      if (tried.accepted) return tried.value;
      words<retry_block_words * blocks_per_retry<Law>> fresh;
      GRIDRAND_UNROLL
      for (int i = 0; i < blocks_per_retry<Law>; ++i) {
        const words<retry_block_words> block = retries.block(next_block++);
        GRIDRAND_UNROLL
        for (int j = 0; j < retry_block_words; ++j) fresh[i * retry_block_words + j] = block[j];
      }
      input = input_at<Law>(fresh.items);
    }
  } else {
    return try_once(law, input).value;
  }
}

}  // namespace detail

/// How far one value of `law` moves a generator.
template <class Distribution>
GRIDRAND_FN constexpr int words_of([[maybe_unused]] const Distribution& law) {
  if constexpr (detail::has_forms<Distribution>) {
    return law.is_short() ? words_per_value<decltype(law.short_form())>
                          : words_per_value<decltype(law.long_form())>;
  } else {
    return words_per_value<Distribution>;
  }
}

}  // namespace gridrand
