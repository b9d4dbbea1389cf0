// The distribution of each element of a fill, from parameters that are known only at run time.
#pragma once

#include <gridrand/fill.hpp>
#include <type_traits>

#include "../../gridrand/_distributions/conventions.hpp"
#include "parameters.hpp"

namespace gridrand::python {

template <template <class> class Family, class Law>
inline constexpr bool is_a = std::is_same_v<Law, Family<typename Law::result_type>>;

// Stands for a constructor's next argument, of whichever type that has.
struct next_parameter {
  element_reader& get;

  template <class T, class = std::enable_if_t<std::is_arithmetic_v<T>>>
  GRIDRAND_FN operator T() const {
    return get("", T{}, "");
  }
};

template <class Sampler, class... Arguments>
GRIDRAND_FN Sampler sampler_from(element_reader& get, u64 largest, Arguments... so_far) {
  if constexpr (std::is_constructible_v<Sampler, Arguments..., u64>) {
    return Sampler{so_far..., largest};
  } else {
    return sampler_from<Sampler>(get, largest, so_far..., next_parameter{get});
  }
}

// A sampler of counts takes its law's parameters and then the greatest value of the type. So one
// kernel serves every type. Bernoulli's has no use for that value, and is quick to compile.
template <class Law>
inline constexpr bool is_count =
    detail::has_origin<Law> && !std::is_base_of_v<detail::basic_bernoulli_sampler<double>, Law>;

template <class Law>
struct laws_from_arrays {
  parameter_arrays given;
  u64 largest;

  GRIDRAND_FN auto operator()(u64 element) const {
    const auto law = law_of(element);
#if defined(__CUDA_ARCH__)
    if constexpr (detail::has_check<std::decay_t<decltype(law)>>) {
      if (GRIDRAND_SELDOM(law.check() != nullptr)) *given.late_fault = 1;
    }
#endif
    return law;
  }

  [[nodiscard]] GRIDRAND_FN auto law_of(u64 element) const {
    element_reader reader{given, element};
    if constexpr (is_count<Law>) {
      return as_counted(sampler_from<Law>(reader, largest, next_parameter{reader}),
                        given.follows_numpy);
    } else {
      return detail::with_fixed_words(convention<Law>::read(reader));
    }
  }
};

template <class Law>
auto laws_of(const parameter_arrays& given) {
  if constexpr (is_count<Law>) {
    return laws_from_arrays<typename Law::sampler>{given,
                                                   detail::largest<typename Law::result_type>};
  } else {
    return laws_from_arrays<Law>{given, 0};
  }
}

}  // namespace gridrand::python
