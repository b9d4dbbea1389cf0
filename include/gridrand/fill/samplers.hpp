// What the library compiles for the listed distributions. Those that differ only in their integer
// type, or in how they are constructed, share one sampler.
#pragma once

#include <gridrand/distributions/all.hpp>

namespace gridrand::detail {

template <class Law, class = void>
struct sampler_for {
  using type = Law;
};
template <class Law>
struct sampler_for<Law, decltype(void(type_tag<typename Law::sampler>{}))> {
  using type = typename Law::sampler;
};
template <class Law>
using sampler_of = typename sampler_for<Law>::type;

template <class Law, bool = has_forms<Law>>
struct forms_of {
  using type = type_list<Law>;
};
template <class Law>
struct forms_of<Law, true> {
  using type =
      type_list<decltype(declared<Law>().short_form()), decltype(declared<Law>().long_form())>;
};
template <class... Laws>
using forms_of_each = joined<typename forms_of<Laws>::type...>;
using all_forms = all_distributions::apply<forms_of_each>;

template <class... Laws>
using samplers_of_each = distinct<sampler_of<Laws>...>;
using all_samplers = all_forms::apply<samplers_of_each>;

/// The place of a law's sampler in all_samplers, or -1 if the law is not listed.
template <class Law>
inline constexpr int listed_as = all_forms::find<Law>() < 0 ? -1
                                                            : all_samplers::find<sampler_of<Law>>();

/// A sampler of whole numbers gives 64 bits, and the fill says how many bytes to keep.
template <class Law>
inline constexpr bool is_narrowed_by_fill = has_origin<Law> &&
                                            sizeof(typename Law::result_type) == 8;

template <class Law>
GRIDRAND_FN void store_result(void* out, u64 index, int bytes, typename Law::result_type value) {
  if constexpr (is_narrowed_by_fill<Law>) {
    if (bytes == 4) {
      static_cast<u32*>(out)[index] = low_word(value);
      return;
    }
    if (bytes == 1) {
      static_cast<u8*>(out)[index] = static_cast<u8>(value);
      return;
    }
  }
  static_cast<typename Law::result_type*>(out)[index] = value;
}

/// Gives the law of each element of a fill, as law_per_element does.
template <class Law>
struct same_law {
  Law law;

  GRIDRAND_FN const Law& operator()(u64 /*index*/) const { return law; }
};

}  // namespace gridrand::detail
