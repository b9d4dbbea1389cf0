// Whole numbers from low to high, both included and all equally likely: Lemire, "Fast random
// integer generation in an interval" (2019).
//
// Words: one if the range has at most 2^32 values and one word would be rejected less than once in
// 64 times, which holds for every range up to 2^26 and every power of two; else two. The type
// affects neither the words nor the values.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>

namespace gridrand {
namespace detail {

/// Word is u32 or u64, or lanes of one.
template <class Word>
class range_sampler : public whole_sampler<range_sampler<Word>, Word> {
  using D = lane::like<double, Word>;

 public:
  using input_type = Word;

  /// From `low` to `low + span`, modulo 2^64.
  GRIDRAND_FN range_sampler(lane::like<u64, Word> low, Word span,
                            const findings<const char*, D>& found = {}) {
    using namespace lane;
    this->take_over(found);
    this->start_at(low);
    count_ = when(mask_for<Word>(found.is_right()), span + 1, 1);
    if constexpr (is_single<Word>) surplus_ = find_surplus();
  }

  [[nodiscard]] GRIDRAND_FN Word span() const { return count_ - 1; }

  /// Where at most `limit` inputs are rejected.
  template <class U>
  [[nodiscard]] GRIDRAND_FN auto rejects_at_most(U limit) const {
    using namespace lane;
    if constexpr (is_single<Word>) {
      return inverse(less(limit, surplus_));
    } else {
      // Lanes divide one by one, so they put it off: the surplus is less than the count.
      const auto is_sure = not_above(count_, limit);
      return GRIDRAND_USUALLY(every(is_sure)) ? is_sure : not_above(find_surplus(), limit);
    }
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    const auto product = mul_wide(word, count_);
    return outcome_of(when(is_whole_range(), word, product.high), rejects_at_most(product.low));
  }

 private:
  [[nodiscard]] GRIDRAND_FN lane::mask_of<Word> is_whole_range() const {
    using namespace lane;
    return same(count_, Word{0});
  }

  /// How many inputs are rejected.
  [[nodiscard]] GRIDRAND_FN Word find_surplus() const {
    using namespace lane;
    return every(is_whole_range())
               ? 0
               : modulo(Word{0} - count_, when(is_whole_range(), Word{1}, count_));
  }

  Word count_;  // 0 for the whole range
  conditional<lane::is_single<Word>, Word, u8> surplus_ = 0;
};

}  // namespace detail

template <class T = i64>
class integers : public detail::drawn_by_generator {
  using E = lane::element<T>;
  using L = lane::like<u64, T>;
  using findings = detail::findings<const char*, lane::like<double, T>>;
  template <class Word>
  using form = detail::narrowed<detail::range_sampler<lane::like<Word, T>>, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "integers";
  static constexpr const char* summary = "Whole numbers, all equally likely";

  GRIDRAND_FN integers() : integers{0, static_cast<E>(detail::largest<E>)} {}
  /// The ends may be of any integer types, so that one which T cannot hold is refused, not wrapped.
  template <class Low, class High, class = detail::if_integer<lane::element<Low>>,
            class = detail::if_integer<lane::element<High>>>
  GRIDRAND_FN integers(Low low, High high)
      : integers{L{detail::as_count(low)}, L{detail::as_count(high)} - detail::as_count(low),
                 fault_of(low, high)} {}

  [[nodiscard]] GRIDRAND_FN T low() const { return static_cast<T>(long_.origin()); }
  [[nodiscard]] GRIDRAND_FN T high() const { return static_cast<T>(long_.origin() + long_.span()); }

  template <class Parameters>
  GRIDRAND_FN static integers from_parameters(Parameters& get) {
    return {get("low", E{0}, "Least value"),
            get("high", static_cast<E>(detail::largest<E>), "Greatest value")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const { return short_.check(); }

  [[nodiscard]] GRIDRAND_FN lane::mask_of<L> is_short() const { return is_short_; }
  [[nodiscard]] GRIDRAND_FN form<u32> short_form() const { return short_; }
  [[nodiscard]] GRIDRAND_FN form<u64> long_form() const { return long_; }

 private:
  friend class detail::first_complaint;

  [[nodiscard]] GRIDRAND_FN lane::mask_of<L> is_right() const { return short_.is_right(); }

  /// Whether converting x to the result's type keeps its value.
  template <class Integer>
  GRIDRAND_FN static lane::mask_of<L> fits(Integer x) {
    using namespace detail;
    const L bits = as_count(x);
    constexpr u64 below_zero =
        is_signed<E> && is_signed<decltype(+lane::element<Integer>{})> ? largest<E> + 1 : 0;
    constexpr u64 most = lesser(
        largest<E>, is_signed<decltype(+lane::element<Integer>{})> ? largest<i64> : largest<u64>);
    return not_above(bits + below_zero, most + below_zero);
  }

  template <class Low, class High>
  GRIDRAND_FN static findings fault_of(Low low, High high) {
    using namespace lane;
    using order = detail::conditional<detail::is_signed<E>, i64, u64>;
    findings found;
    found.require(both(fits(low), fits(high)), "low and high must fit the type");
    found.require(detail::not_above(like<order, T>{cast<order>(low)}, cast<order>(high)),
                  "low must not be above high");
    return found;
  }

  GRIDRAND_FN integers(L low, L span, const findings& found)
      : short_{{low, low_words(span), found}}, long_{{low, span, found}} {
    using namespace lane;
    const auto seldom_rejects = mask_for<L>(short_.rejects_at_most(like<u32, T>{(1U << 26) - 1}));
    is_short_ = either(inverse(found.is_right()), both(less(span, u64{1} << 32), seldom_rejects));
  }

  GRIDRAND_FN static lane::like<u32, T> low_words(L x) {
    using namespace lane;
    return cast<u32>(x);
  }

  form<u32> short_;
  form<u64> long_;
  lane::mask_of<L> is_short_;
};

}  // namespace gridrand
