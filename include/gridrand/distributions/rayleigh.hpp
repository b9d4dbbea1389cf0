// The Rayleigh law, by inversion: scale * sqrt(2 E), where E is a standard exponential.
//
// Range: 1.5e-5 to 6.77 scales for float, and 2.3e-10 to 9.5 for double.
// Words: one for float, two for double. The value rises with the input, up to rounding.
#pragma once

#include <gridrand/distributions/parts/checked.hpp>
#include <gridrand/math/exponential_quantile.hpp>

namespace gridrand {

template <class T = double>
class rayleigh : public detail::checked<T> {
  using E = lane::element<T>;

 public:
  using result_type = T;
  using input_type = detail::word_for<T>;
  static constexpr const char* name = "rayleigh";
  static constexpr const char* summary = "The length of a vector of two normals";

  rayleigh() = default;
  GRIDRAND_FN explicit rayleigh(T scale) : scale_{scale} {
    this->require(detail::within(scale, 0, detail::huge<E>),
                  "scale must be from 0 to 1e305 (f32: 1e35)");
  }

  [[nodiscard]] GRIDRAND_FN T scale() const { return scale_; }

  template <class Parameters>
  GRIDRAND_FN static rayleigh from_parameters(Parameters& get) {
    return rayleigh{get("scale", E{1}, "The mode")};
  }

  template <class U>
  GRIDRAND_FN auto operator()(U given) const {
    using namespace lane;
    const auto e = math::exponential_quantile(detail::as_word<element<input_type>>(given));
    return this->unless_faulty(mul(sqrt(add(e, e)), scale_));
  }

 private:
  T scale_ = 1;
};

}  // namespace gridrand
