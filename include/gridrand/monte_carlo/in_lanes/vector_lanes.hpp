// The arithmetic of lanewise numbers, in N lanes of a CPU's vectors. A lane that has no call under
// way holds anything, so nothing here may trap or read memory for its sake.
#pragma once

#include <gridrand/core/vector/compare.hpp>
#include <gridrand/distributions/in_lanes.hpp>
#include <gridrand/math/in_lanes.hpp>
#include <gridrand/monte_carlo/in_lanes/checks.hpp>
#include <gridrand/monte_carlo/in_lanes/varying.hpp>
#include <gridrand/monte_carlo/lanes/children.hpp>

namespace gridrand::detail {
namespace {

/// The lanes for which the part of a function is running. gr::any has no source to ask.
thread_local u64 calling_lanes = 0;

/// As large as a register, so that a struct of lanewise members has no padding.
struct alignas(reg::bytes) lane_mask {
  u64 bits;
};

template <class Batches>
struct calls_under_way {
  Batches& batches;
  u64 drawing;  // the calling lanes, and any idle ones

  GRIDRAND_FN void go_on_in(u64 chosen) { drawing = calling_lanes = chosen; }

  /// The same for all the lanes that have a batch. A constant lets the draws do without masks.
  GRIDRAND_FN void go_on_in_all() {
    using words = std::decay_t<decltype(batches.words())>;
    go_on_in(batches.busy());
    if constexpr (words::lets_idle_lanes_draw) drawing = all_lanes<words::count>;
  }
};

template <int N>
struct vector_lanes {
  template <class T>
  using held = conditional<is_same<T, bool>, lane_mask, n_lanes<lane_number<decltype(+T{})>, N>>;

  GRIDRAND_FN static lane_mask spread(bool is_set) { return {is_set ? all_lanes<N> : 0}; }
  template <class T>
  GRIDRAND_FN static held<T> spread(T number) {
    // As bits, since fast-math may change the sign of a real zero.
    return bit_cast<held<T>>(held<unsigned_like<T>>{bit_cast<unsigned_like<T>>(number)});
  }

  template <class To>
  GRIDRAND_FN static held<To> convert(const lane_mask& mask, type_tag<To> /*type*/) {
    return blend(mask.bits, spread(To{1}), spread(To{0}));
  }

  template <class To, class T, int K>
  GRIDRAND_FN static held<To> convert(const lanes<T, K>& x, type_tag<To> /*type*/) {
    if constexpr (is_same<To, bool>) {
      return {lanes_where<relation::equal>(x, T{0}) ^ all_lanes<N>};
    } else if constexpr (is_real<To> == is_real<T>) {
      return opaque(cast<To>(opaque(x)));
    } else if constexpr (is_real<T>) {
      return truncated<To>(x);
    } else if constexpr (sizeof(T) > sizeof(To)) {
      // A vector would go by way of doubles, and round twice.
      held<To> made;
      for (int i = 0; i < N; ++i) set_lane(made, i, opaque(static_cast<To>(lane_at(x, i))));
      return made;
    } else {
      const auto word = cast<unsigned_like<To>>(x);
      return opaque(is_signed<T> ? signed_to_real(word) : to_real(word));
    }
  }

  // Signed integers are added as unsigned ones, which may wrap.
#define GRIDRAND_ARITHMETIC(name, of_reals, sign)                                   \
  template <class T, int K>                                                         \
  GRIDRAND_FN static lanes<T, K> name(const lanes<T, K>& a, const lanes<T, K>& b) { \
    if constexpr (is_real<T>) {                                                     \
      return of_reals(a, b);                                                        \
    } else {                                                                        \
      return cast<T>(cast<unsigned_like<T>>(a) sign cast<unsigned_like<T>>(b));     \
    }                                                                               \
  }
#define GRIDRAND_LOGIC(name, sign)                                                  \
  GRIDRAND_FN static lane_mask name(const lane_mask& a, const lane_mask& b) {       \
    return {a.bits sign b.bits};                                                    \
  }                                                                                 \
  template <class T, int K>                                                         \
  GRIDRAND_FN static lanes<T, K> name(const lanes<T, K>& a, const lanes<T, K>& b) { \
    return a sign b;                                                                \
  }
#define GRIDRAND_COMPARISON(name, asked)                                          \
  template <class T, int K>                                                       \
  GRIDRAND_FN static lane_mask name(const lanes<T, K>& a, const lanes<T, K>& b) { \
    return {lanes_where<relation::asked>(a, b)};                                  \
  }
#define GRIDRAND_FUNCTION(name)                                \
  template <class... Operands>                                 \
  GRIDRAND_FN static auto(name)(const Operands&... operands) { \
    return (lane_math::name)(operands..., calling_lanes);      \
  }
  // clang-format off
  GRIDRAND_ARITHMETIC(sum, add, +) GRIDRAND_ARITHMETIC(difference, sub, -)
  GRIDRAND_ARITHMETIC(product, mul, *)
  GRIDRAND_LOGIC(bits_in_both, &) GRIDRAND_LOGIC(bits_in_either, |) GRIDRAND_LOGIC(bits_in_one, ^)
  GRIDRAND_COMPARISON(is_below, below) GRIDRAND_COMPARISON(is_not_above, not_above)
  GRIDRAND_COMPARISON(is_equal, equal)
  GRIDRAND_FUNCTIONS_OF_ONE(GRIDRAND_FUNCTION) GRIDRAND_FUNCTIONS_OF_TWO(GRIDRAND_FUNCTION)
  GRIDRAND_FUNCTION(fma) GRIDRAND_FUNCTION(sincos)
#undef GRIDRAND_ARITHMETIC
#undef GRIDRAND_LOGIC
#undef GRIDRAND_COMPARISON
#undef GRIDRAND_FUNCTION

  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> quotient(const lanes<T, K>& a, const lanes<T, K>& b) {
    // clang-format on
    if constexpr (is_real<T>) {
      return div(a, b);
    } else {
      // Only a divisor of 0 or -1 can trap.
      const u64 negates = is_signed<T> ? lanes_where<relation::equal>(b, ~T{0}) : 0;
      const u64 zeros = lanes_where<relation::equal>(b, T{0});
      if (GRIDRAND_SELDOM((zeros & calling_lanes) != 0)) {
        throw monte_carlo::detail::mistake_in_lanes{
            "a varying integer is divided by 0. Both sides of gr::select are computed, so divide "
            "by gr::select(k != 0, k, 1)"};
      }
      lanes<T, K> made = blend(negates | zeros, spread(T{1}), b);
      GRIDRAND_UNROLL
      for (int k = 0; k < K; ++k) made.r[k] = a.r[k] / made.r[k];
      return blend(negates, negated(a), made);
    }
  }

  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> remainder(const lanes<T, K>& a, const lanes<T, K>& b) {
    return difference(a, product(quotient(a, b), b));
  }

  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> negated(const lanes<T, K>& x) {
    if constexpr (is_real<T>) {
      return opaque(as_real(as_bits(opaque(x)) ^ real_format<T>::sign));
    } else {
      return difference(spread(T{0}), x);
    }
  }

  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> shifted_left(const lanes<T, K>& x, const lanes<T, K>& bits) {
    using word = unsigned_like<T>;
    return cast<T>(cast<word>(x) << cast<word>(bits & T{8 * sizeof(T) - 1}));
  }
  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> shifted_right(const lanes<T, K>& x, const lanes<T, K>& bits) {
    return x >> (bits & T{8 * sizeof(T) - 1});
  }

  GRIDRAND_FN static lane_mask select(const lane_mask& mask, const lane_mask& a,
                                      const lane_mask& b) {
    return {(mask.bits & a.bits) | (~mask.bits & b.bits)};
  }
  template <class T, int K>
  GRIDRAND_FN static lanes<T, K> select(const lane_mask& mask, const lanes<T, K>& a,
                                        const lanes<T, K>& b) {
    return blend(mask.bits, a, b);
  }

  GRIDRAND_FN static bool any(const lane_mask& mask) {
    return (mask.bits & calling_lanes) != 0;
  }

  template <class Item, class T>
  GRIDRAND_FN static held<T> lookup(const Item* items, u64 size, const held<u64>& index,
                                    type_tag<T> type, conditional<true, T, void> mark) {
    if (size == 0) return spread(mark);
    using wide = decltype(+T{});
    const u64 inside = lanes_where<relation::below>(index, size);
    const auto places = bit_cast<array<u64, N>>(blend(inside, index, u64{0}));
    array<wide, N> found;
    for (int i = 0; i < N; ++i) found[i] = static_cast<T>(items[places[i]]);
    return as<T>(blend(inside, bit_cast<held<wide>>(found), spread(wide{mark})), type);
  }

  template <class Distribution, class... Parameters>
  GRIDRAND_FN static law_in_lanes<Distribution, N> distribution(type_tag<Distribution> /*type*/,
                                                                const Parameters&... parameters) {
    using made = law_in_lanes<Distribution, N>;
    constexpr bool deduces =
        !std::is_constructible_v<made, decltype(argument<false>(parameters))...>;
    return made(argument<deduces>(parameters)...);
  }

  template <class Batches, class Distribution, class Result>
  GRIDRAND_FN static auto draw(const calls_under_way<Batches>& calls,
                               const Distribution& distribution, const lane_mask& mask,
                               type_tag<Result> type) {
    return as(checked_draw(calls.batches.words(), distribution, mask.bits & calls.drawing), type);
  }

  template <class Distribution, class Result>
  GRIDRAND_FN static auto draw(monte_carlo::detail::child_address<vector_lanes>& child,
                               const Distribution& distribution, const lane_mask& mask,
                               type_tag<Result> type) {
    lane_children<N> words;
    words.go_to(child.key.held(), child.sequence.held(), child.position.held());
    const auto values = checked_draw(words, distribution, mask.bits & calling_lanes);
    child.position = holding<u64, vector_lanes>(words.positions());
    return as(values, type);
  }

  template <class Batches>
  GRIDRAND_FN static void add_to_tally(const calls_under_way<Batches>& calls, const held<u64>& bins,
                                       const held<double>& weights, const lane_mask& mask) {
    calls.batches.add_to_tally(mask.bits & calling_lanes, bins, weights);
  }

 private:
  /// An idle lane's parameter may be anything.
  template <class Words, class Distribution>
  GRIDRAND_FN static auto checked_draw(Words& words, const Distribution& distribution, u64 active) {
    u64 faulty = 0;
    const auto values = draw_in_lanes(words, distribution, active, faulty);
    if (GRIDRAND_SELDOM((faulty & calling_lanes) != 0)) {
      listener::tell_innermost([] { return "a draw in lanes has a wrong parameter"; });
    }
    return values;
  }

  template <class To, class T, int K>
  GRIDRAND_FN static held<To> as(const lanes<T, K>& x, [[maybe_unused]] type_tag<To> type) {
    if constexpr (is_same<To, T>) {
      return x;
    } else {
      return convert(x, type);
    }
  }

  /// A value that the integer cannot hold gives any.
  template <class To, class T, int K>
  GRIDRAND_FN static held<To> truncated(const lanes<T, K>& x) {
    if constexpr (sizeof(To) == 4 && sizeof(T) == 4) {
      held<To> made;
      GRIDRAND_UNROLL
      for (int k = 0; k < K; ++k)
        made.r[k] = __builtin_convertvector(reg::opaque(x.r[k]), reg::of<To>);
      return opaque(made);
    } else {
      const auto wide = opaque(cast<double>(x));
      const auto size = whole_part<64>(magnitude(wide));
      const auto sign = spread_top_bit(as_bits(wide));
      return cast<To>((opaque(size) ^ sign) - sign);
    }
  }

  /// Converts to the lanes that a distribution's constructor takes, as a number would to its type.
  template <class X>
  struct parameter {
    const X& given;

    template <class T, int K>
    GRIDRAND_FN operator lanes<T, K>() const {
      return held_as<T, vector_lanes>(given);
    }
  };

  /// Some constructors deduce the types of their integers.
  template <bool Deduces, class X>
  GRIDRAND_FN static auto argument(const X& given) {
    if constexpr (Deduces && is_number<X> && !is_real<X>) {
      return held_as<lane_number<decltype(+number_of<X>{})>, vector_lanes>(given);
    } else if constexpr (is_number<X>) {
      return parameter<X>{given};
    } else {
      return given;
    }
  }
};

}  // namespace
}  // namespace gridrand::detail
