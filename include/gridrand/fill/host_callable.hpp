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

/// nvcc's device pass refuses a call of host code in any GRIDRAND_FN template that it instantiates.
/// So what runs on_cpu is kept from that pass, which makes no host code anyway.
template <class Place>
inline constexpr bool hidden_from_this_pass =
#if defined(__CUDA_ARCH__)
    is_same<Place, on_cpu>;
#else
    false;
#endif

// That pass would then report the static helpers of such code as never referenced.
#if defined(__NVCC__) && defined(__CUDA_ARCH__)
#pragma nv_diag_suppress 177
#endif

/// What if_callable is on_cuda. nvcc prints it among the template arguments under an error in the
/// user's template, where no static_assert can reach.
// NOLINTNEXTLINE(readability-identifier-naming)
struct mark_helpers_GRIDRAND_FN_and_write_gr_math_max_for_std_max {};

template <class Place>
using advice_for = conditional<is_same<Place, on_cuda>,
                               mark_helpers_GRIDRAND_FN_and_write_gr_math_max_for_std_max, void>;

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
  return advice_for<Place>();
}

template <class Place, class Law>
auto law_given_to_on_cpu([[maybe_unused]] const Law* law = nullptr) {
  if constexpr (is_same<Place, on_cpu> && !hidden_from_this_pass<Place> && !has_forms<Law> &&
                !resolves<Law> && listed_as<Law> < 0) {
    if constexpr (has_attempt<Law>) {
      void(law->attempt(typename Law::input_type{}));
    } else {
      void((*law)(typename Law::input_type{}));
    }
  }
  return advice_for<Place>();
}

template <class Place, class Function, class Source, class Tally>
using if_callable = decltype(function_given_to_on_cpu<Place, Function, Source, Tally>());
template <class Place, class Law>
using if_callable_law = decltype(law_given_to_on_cpu<Place, Law>());

}  // namespace gridrand::detail
