// One draw for the lanes of a call. Each round of retries serves all groups.
#pragma once

#include <gridrand/distributions/in_lanes.hpp>

#include "groups.hpp"

namespace gridrand::python {
namespace {

/// The retry streams of N of a source's lanes, from `first` on.
template <int N>
struct some_lanes {
  any_lane_source* source;
  int first;

  [[nodiscard]] GRIDRAND_FN auto retry_block(u64 later, u32 number, u64 wanted) const {
    alignas(64) n_lanes<u32, N> all[retry_block_words][call_lanes / N];
    source->retry_block(source, later, number, wanted << first, all);
    const int own = first / N;
    return array<n_lanes<u32, N>, retry_block_words>{
        {all[0][own], all[1][own], all[2][own], all[3][own]}};
  }
};

template <class Parts>
GRIDRAND_OUT_OF_LINE void read_retries(Parts& parts, any_lane_source* source, u64 waiting,
                                       u32& next_block) {
  some_lanes<call_lanes> words{source, 0};
  read_retry(parts, lane_retries<decltype(words)>{words, waiting}, next_block);
}

/// form_of(group) is that group's distribution. One that rejects leaves alone what is not wanted.
template <int N, class FormOf>
GRIDRAND_FN void draw_form(const FormOf& form_of, u64 active, u64 wanted, any_lane_source* source,
                           void* out) {
  using form = std::decay_t<decltype(form_of(0))>;
  using layout = input_layout<typename form::input_type>;
  using word = typename layout::word;
  using item = result_item<form>;
  alignas(64) input_parts<form, call_lanes> parts;
  if constexpr (maps_one_input<form>()) {
    source->take[sizeof(word) / 8](source, active, &parts);
  } else {
    source->take_parts[sizeof(word) / 8](source, active, &parts, layout::parts);
  }
  const auto parts_of = [&](int group) __attribute__((always_inline)) {
    input_parts<form, N> own;
    GRIDRAND_UNROLL
    for (int i = 0; i < layout::parts; ++i) own[i] = load<word, N>(&parts[i], group);
    return own;
  };
  if constexpr (repeats_attempts<form>) {
    for (u32 next_block = 0;; read_retries(parts, source, wanted, next_block)) {
      u64 rejected = 0;
      for_each_group<N>(
          wanted, [&](int group, u64 own) __attribute__((always_inline)) {
            auto values = load<item, N>(out, group);
            rejected |= attempt_in(own, form_of(group), parts_of(group), values) << group * N;
            store<item>(out, group, values);
          });
      wanted = rejected;
      if (wanted == 0) return;
    }
  } else {
    for_each_group<N>(
        wanted, [&](int group, u64 own) __attribute__((always_inline)) {
          some_lanes<N> words{source, group * N};
          store<item>(
              out, group,
              evaluate(form_of(group), parts_of(group), lane_retries<decltype(words)>{words, own}));
        });
  }
}

}  // namespace
}  // namespace gridrand::python
