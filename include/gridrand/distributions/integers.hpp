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

template <class Word>
class range_sampler : public whole_sampler<range_sampler<Word>> {
 public:
  using input_type = Word;

  /// From `low` to `low + span`, modulo 2^64.
  GRIDRAND_FN range_sampler(u64 low, Word span, const char* fault = nullptr)
      : count_{fault == nullptr ? span + 1 : 1},
        surplus_{count_ == 0 ? 0 : (Word{0} - count_) % count_} {
    this->start_at(low);
    this->require(fault == nullptr, fault);
  }

  [[nodiscard]] GRIDRAND_FN Word span() const { return count_ - 1; }

  /// How many inputs are rejected.
  [[nodiscard]] GRIDRAND_FN Word surplus() const { return surplus_; }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(U word) const {
    using namespace lane;
    const auto product = mul_wide(word, count_);
    return outcome_of(count_ == 0 ? word : product.high, inverse(less(product.low, surplus_)));
  }

 private:
  Word count_;  // 0 for the whole range
  Word surplus_;
};

}  // namespace detail

template <class T = i64>
class integers : public detail::drawn_by_generator {
  template <class Word>
  using form = detail::narrowed<detail::range_sampler<Word>, T>;

 public:
  using result_type = T;
  static constexpr const char* name = "integers";
  static constexpr const char* summary = "Whole numbers, all equally likely";

  GRIDRAND_FN integers() : integers{0, static_cast<T>(detail::largest<T>)} {}
  /// The ends may be of any integer types, so that one which T cannot hold is refused, not wrapped.
  template <class Low, class High, class = detail::if_integer<Low>,
            class = detail::if_integer<High>>
  GRIDRAND_FN integers(Low low, High high)
      : integers{static_cast<u64>(low), static_cast<u64>(high) - static_cast<u64>(low),
                 fault_of(low, high)} {}

  [[nodiscard]] GRIDRAND_FN T low() const { return static_cast<T>(long_.origin()); }
  [[nodiscard]] GRIDRAND_FN T high() const { return static_cast<T>(long_.origin() + long_.span()); }

  template <class Parameters>
  GRIDRAND_FN static integers from_parameters(Parameters& get) {
    return {get("low", T{0}, "Least value"),
            get("high", static_cast<T>(detail::largest<T>), "Greatest value")};
  }

  [[nodiscard]] GRIDRAND_FN const char* check() const { return short_.check(); }

  [[nodiscard]] GRIDRAND_FN bool is_short() const { return is_short_; }
  [[nodiscard]] GRIDRAND_FN form<u32> short_form() const { return short_; }
  [[nodiscard]] GRIDRAND_FN form<u64> long_form() const { return long_; }

 private:
  template <class Low, class High>
  GRIDRAND_FN static const char* fault_of(Low low, High high) {
    if (!detail::holds<T>(low) || !detail::holds<T>(high)) return "low and high must fit the type";
    return static_cast<T>(low) <= static_cast<T>(high) ? nullptr : "low must not be above high";
  }

  GRIDRAND_FN integers(u64 low, u64 span, const char* fault)
      : short_{{low, detail::low_word(span), fault}},
        long_{{low, span, fault}},
        is_short_{fault != nullptr ||
                  (detail::high_word(span) == 0 && short_.surplus() < 1U << 26)} {}

  form<u32> short_;
  form<u64> long_;
  bool is_short_;
};

}  // namespace gridrand
