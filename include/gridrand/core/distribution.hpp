// What a distribution is: an immutable map from a fixed number of words to a value.
//
//   struct coin {
//     using input_type = gr::u32;  // or gr::u64 (two words, high first), or gr::words<N>
//     using result_type = int;
//     GRIDRAND_FN int operator()(gr::u32 word) const { return word >> 31; }
//   };
//
// It may also have `const char* check() const`, which returns null or says which parameter is
// wrong. Fills call it before they write anything.
#pragma once

#include <gridrand/core/types.hpp>

namespace gridrand {

/// N successive words, in the order of the sequence.
template <int N>
using words = array<u32, N>;

/// How far one value moves a generator.
template <class Distribution>
inline constexpr int words_per_value = sizeof(typename Distribution::input_type) / sizeof(u32);

namespace detail {

/// One value from the next words of `source`, a function that returns a word at each call.
template <class Distribution, class Source>
GRIDRAND_FN typename Distribution::result_type draw_from(Source& source, const Distribution& law) {
  using input = typename Distribution::input_type;
  constexpr int count = words_per_value<Distribution>;
  if constexpr (is_same<input, u32>) {
    return law(source());
  } else if constexpr (is_same<input, words<count>>) {
    input taken;
    GRIDRAND_UNROLL
    for (int i = 0; i < count; ++i) taken[i] = source();
    return law(taken);
  } else {
    static_assert(is_same<input, u64> || is_same<input, unsigned long long>,
                  "input_type must be gr::u32, gr::u64 or gr::words<N>");
    const u32 high = source();
    return law(join(high, source()));
  }
}

/// A source that reads words already made.
struct word_reader {
  const u32* next;

  GRIDRAND_FN u32 operator()() { return *next++; }
};

}  // namespace detail
}  // namespace gridrand
