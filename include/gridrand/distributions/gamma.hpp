// The gamma law, by rejection: parts/unit_gamma.hpp has the method and its source.
//
// Range: finite and above zero. What underflows is given as the smallest normal real.
// Words: two for float, four for double.
#pragma once

#include <gridrand/distributions/parts/unit_gamma.hpp>

namespace gridrand {

template <class T = double>
class gamma : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using sampler = gamma;
  using result_type = T;
  using input_type = typename detail::unit_gamma<T>::input_type;
  static constexpr const char* name = "gamma";
  static constexpr const char* summary = "Sums of exponentials, for any positive number of them";

  gamma() = default;
  GRIDRAND_FN explicit gamma(T shape, T scale = 1) {
    using namespace detail;
    set(this->admit(shape, is_shape(shape), "shape must be from 1e-15 to 1e15"), scale);
  }

  [[nodiscard]] GRIDRAND_FN T shape() const { return shape_; }
  [[nodiscard]] GRIDRAND_FN T scale() const { return scale_; }

  template <class Parameters>
  GRIDRAND_FN static gamma from_parameters(Parameters& get) {
    return gamma{get("shape", E{1}, "1 is the exponential law"),
                 get("scale", E{1}, "The mean is shape * scale")};
  }

  template <class U>
  [[nodiscard]] GRIDRAND_FN auto attempt(const array<U, 2>& input) const {
    using namespace lane;
    using namespace detail;
    const auto unit = unit_.attempt(input);
    const auto x =
        boosted_where(unit_.boosted(), mul(unit.value.base, scale_), unit.value.exponent);
    return outcome_of(this->unless_faulty(at_least(x, as_real(real_format<E>::smallest_normal))),
                      unit.accepted);
  }

 protected:
  GRIDRAND_FN void set(T shape, T scale) {
    using namespace lane;
    using namespace detail;
    shape_ = shape;
    unit_ = unit_gamma<T>{shape};
    scale_ = this->admit(
        scale, both(is_scale(scale), is_location(mul(shape, scale))),
        "scale must be from 1e-305 to 1e305 (f32: 1e-35 to 1e35), and shape * scale no larger");
  }

 private:
  detail::unit_gamma<T> unit_;
  T scale_ = 1;
  T shape_ = 1;
};

}  // namespace gridrand
