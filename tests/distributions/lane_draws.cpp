// draw_in_lanes in the instruction set OWN_SET, with its types erased.
#include <gridrand/distributions/in_lanes.hpp>

#include "lane_trials.hpp"

namespace test {
namespace {

using namespace gr::detail;

template <int N>
struct erased_words {
  static constexpr int count = N;
  using U = n_lanes<u32, N>;

  lane_words& words;

  static U row(const u32* from, int index) {
    U loaded;
    __builtin_memcpy(&loaded, from + std::ptrdiff_t{index} * most_lanes, sizeof loaded);
    return loaded;
  }

  template <class Word, int K>
  GRIDRAND_OUT_OF_LINE void take(u64 active, lanes<Word, K>* parts, int length) {
    u32 taken[16 * most_lanes];
    words.take(active, length * static_cast<int>(sizeof(Word)) / 4, taken);
    for (int i = 0; i < length; ++i) {
      if constexpr (is_same<Word, u32>) {
        parts[i] = row(taken, i);
      } else {
        parts[i] = join_lanes(row(taken, 2 * i), row(taken, 2 * i + 1));
      }
    }
  }

  template <class Word>
  n_lanes<Word, N> take(u64 active) {
    n_lanes<Word, N> taken;
    take(active, &taken, 1);
    return taken;
  }

  GRIDRAND_OUT_OF_LINE gr::array<U, 4> retry_block(u64 later, u32 number, u64 wanted) {
    u32 block[4 * most_lanes];
    words.retry_block(later, number, wanted, block);
    return {{row(block, 0), row(block, 1), row(block, 2), row(block, 3)}};
  }
};

template <int N>
struct all_lanes_reader {
  const lane_parameters& given;
  int read = 0;

  template <class T>
  GRIDRAND_OUT_OF_LINE auto operator()(const char* name, T standard, const char* help) {
    const int place = read++;
    const auto of_lane = [&](int i) {
      return one_lane_reader{given, i, place}(name, standard, help);
    };
    using item = conditional<is_same<T, gr::interval>, u64, decltype(of_lane(0))>;
    n_lanes<item, N> all;
    for (int i = 0; i < N; ++i) set_lane(all, i, static_cast<item>(of_lane(i)));
    if constexpr (is_same<T, gr::interval>) {
      return interval_in_lanes<decltype(all)>{all};
    } else {
      return all;
    }
  }
};

template <class Law, int N, bool IsShared>
u64 draw(const lane_parameters& given, lane_words& words, u64 active, u64* out) {
  conditional<IsShared, one_lane_reader, all_lanes_reader<N>> get{given, 0};
  erased_words<N> source{words};
  u64 faulty = 0;
  const auto values = draw_in_lanes(source, Law::from_parameters(get), active, faulty);
  for (int i = 0; i < N; ++i) {
    out[i] = bit_cast<unsigned_like<decltype(lane_at(values, i))>>(lane_at(values, i));
  }
  return faulty;
}

template <class Law>
constexpr bool takes_lanes = !is_same<law_in_lanes<Law, 16>, Law>;
template <>
constexpr bool takes_lanes<loaded_die> = false;

// All types of a count share one sampler, and the fills' tests run each attempt on shared
// parameters. So some types stand for the rest.
template <class Law, bool IsShared>
constexpr bool has_own_code() {
  using T = typename Law::result_type;
  if constexpr (!takes_lanes<Law>) {
    return IsShared;
  } else if constexpr (has_forms<Law>) {
    return !IsShared || sizeof(T) != 4;
  } else if constexpr (has_origin<Law>) {
    return IsShared ? is_same<T, gr::i32> : is_same<T, gr::i64> || is_same<T, gr::u8>;
  } else {
    return !IsShared || is_same<T, float> || is_same<T, gr::f16>;
  }
}

// Vector code is long to compile, so few distributions get more than one register of words.
template <class Law>
lane_draw draw_of([[maybe_unused]] bool is_shared) {
  using T = typename Law::result_type;
  constexpr int count = reg::width<u32> * (has_forms<Law> || is_same<T, gr::bf16> ? 2 : 1);
  lane_draw found{count, nullptr};
  if constexpr (has_own_code<Law, true>()) {
    if (is_shared) found.draw = draw<Law, count, true>;
  }
  if constexpr (has_own_code<Law, false>()) {
    if (!is_shared) found.draw = draw<law_in_lanes<Law, count>, count, false>;
  }
  return found;
}

}  // namespace

template <>
lane_draw lane_draw_of<gr::isa::OWN_SET>(int index, bool is_shared) {
  lane_draw found{};
  tried_distributions::with_type_at(
      index, [&](auto tag) { found = draw_of<typename decltype(tag)::type>(is_shared); });
  return found;
}

}  // namespace test
