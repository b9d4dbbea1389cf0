// Raw bits: every value of an unsigned type, equally likely.
//
// Words: one, of which a narrower type keeps the top bits; two for 64 bits, high word first.
#pragma once

#include <gridrand/core/lane.hpp>

namespace gridrand {

template <class T = u32>
class bits {
  static_assert(static_cast<T>(-1) > 1 && sizeof(T) <= 8, "the type must be an unsigned integer");

 public:
  using result_type = T;
  using input_type = detail::unsigned_like<T>;
  static constexpr const char* name = "bits";
  static constexpr const char* summary = "Raw bits of the engine";

  template <class Parameters>
  GRIDRAND_FN static bits from_parameters(Parameters& /*get*/) {
    return {};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto word = detail::as_word<input_type>(given);
    return narrow<T>(word >> static_cast<int>(8 * (sizeof(input_type) - sizeof(T))));
  }
};

}  // namespace gridrand
