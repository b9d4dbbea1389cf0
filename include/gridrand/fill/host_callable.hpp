// When host code calls a __device__ function from a template, nvcc says nothing, and the program
// exits at the call. It does refuse the call if it meets it while reading the user's own line. So
// whatever runs the user's code on_cpu has `class = if_callable...` among its template parameters.
#pragma once

#include <gridrand/fill/places.hpp>
#include <gridrand/fill/samplers.hpp>

namespace gridrand::detail {

template <class Function>
inline constexpr bool is_device_lambda =
#if defined(__CUDACC_EXTENDED_LAMBDA__)
    __nv_is_extended_device_lambda_closure_type(Function);
#else
    false;
#endif

// These two are never run. Their types must be deduced, which makes nvcc read them at once.

template <class Place, class Function, class Source, class Tally>
auto function_given_to_on_cpu([[maybe_unused]] const Function* function = nullptr,
                              [[maybe_unused]] Source* source = nullptr,
                              [[maybe_unused]] Tally* tally = nullptr) {
  if constexpr (is_same<Place, on_cpu>) {
    static_assert(!is_device_lambda<Function>,
                  "a __device__ lambda cannot run on_cpu: mark it __host__ __device__");
    if constexpr (!is_same<Tally, void>) {
      void((*function)(*source, *tally));
    } else if constexpr (!is_device_lambda<Function>) {
      void((*function)(*source));
    }
  }
}

template <class Place, class Law>
auto law_given_to_on_cpu([[maybe_unused]] const Law* law = nullptr) {
  if constexpr (is_same<Place, on_cpu> && !has_forms<Law> && !resolves<Law> && listed_as<Law> < 0) {
    if constexpr (has_attempt<Law>) {
      void(law->attempt(typename Law::input_type{}));
    } else {
      void((*law)(typename Law::input_type{}));
    }
  }
}

template <class Place, class Function, class Source, class Tally>
using if_callable = decltype(function_given_to_on_cpu<Place, Function, Source, Tally>());
template <class Place, class Law>
using if_callable_law = decltype(law_given_to_on_cpu<Place, Law>());

}  // namespace gridrand::detail
