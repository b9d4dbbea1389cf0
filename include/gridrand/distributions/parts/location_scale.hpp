#pragma once

#include <gridrand/distributions/parts/checked.hpp>

namespace gridrand::detail {

/// The base of a law that is location + scale * x, where x is an inverse CDF of one input.
template <class Self, class T>
class location_scale : public checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = word_for<T>;

  location_scale() = default;
  GRIDRAND_FN location_scale(T location, T scale) : location_{location}, scale_{scale} {
    this->require(is_location(location), "location must be from -1e305 to 1e305 (f32: 1e35)");
    this->require(within(scale, E{0}, by_width<E>(1e28F, 1e288)),
                  "scale must be from 0 to 1e288 (f32: 1e28)");
  }

  [[nodiscard]] GRIDRAND_FN T location() const { return location_; }
  [[nodiscard]] GRIDRAND_FN T scale() const { return scale_; }

  template <class Parameters>
  GRIDRAND_FN static Self from_parameters(Parameters& get) {
    return {get("location", E{0}, "The mode"), get("scale", E{1}, "Stretches the law")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto word = as_word<element<input_type>>(given);
    return this->unless_faulty(fma(Self::standard(word), scale_, location_));
  }

 private:
  T location_ = 0;
  T scale_ = 1;
};

}  // namespace gridrand::detail
