// The draws of compiled Python that read or write an array. The module compiles this for the CPU,
// and NVRTC for a GPU.
//
// Each works in one array of `items`, which starts with room for its `count` results. A parameter
// for each result follows those. `whole` is one more parameter, and `prepared` is what the host
// made before the run. It returns -1 if a parameter is wrong. `count` is from 1 to 2^24.
#pragma once

#include <gridrand/distributions/bits.hpp>
#include <gridrand/distributions/brownian_bridge.hpp>
#include <gridrand/distributions/dirichlet.hpp>
#include <gridrand/distributions/multinomial.hpp>
#include <gridrand/distributions/permutation.hpp>
#include <gridrand/distributions/sphere.hpp>

#include "passing_weights.hpp"

namespace gridrand::python {

struct array_call {
  void* items;
  int count;
  i64 whole;
  const void* prepared;
};

template <class Source, class Law, class T>
GRIDRAND_FN i64 checked_row(Source& source, const Law& law, T* row) {
  if (law.check() != nullptr) return -1;
  detail::draw_row(source, law, row, true);
  return 0;
}

/// For a distribution of reals, which `Draw::law` makes of a call.
template <class Draw, class T>
struct row_draw {
  using item = T;

  template <class Source>
  GRIDRAND_FN static i64 draw(Source& source, const array_call& call) {
    T* const row = static_cast<T*>(call.items);
    return checked_row(source, Draw::law(call, row + call.count), row);
  }
};

template <class T>
struct on_sphere_draw : row_draw<on_sphere_draw<T>, T> {
  static constexpr const char* name = "on_sphere";

  GRIDRAND_FN static on_sphere<T> law(const array_call& call, const T* /*given*/) {
    return on_sphere<T>{call.count};
  }
};

template <class T>
struct multivariate_normal_draw : row_draw<multivariate_normal_draw<T>, T> {
  static constexpr const char* name = "multivariate_normal";

  GRIDRAND_FN static multivariate_normal<T> law(const array_call& call, const T* mean) {
    return {mean, static_cast<const factor_block<T>*>(call.prepared), call.count};
  }
};

template <class T>
struct brownian_motion_draw : row_draw<brownian_motion_draw<T>, T> {
  static constexpr const char* name = "brownian_motion";

  GRIDRAND_FN static brownian_bridge<T> law(const array_call& call, const T* /*given*/) {
    const auto* const plan = static_cast<const bridge_step<T>*>(call.prepared);
    return brownian_bridge<T>{{plan, plan, static_cast<u64>(call.count)}};
  }
};

template <class T>
struct dirichlet_draw : row_draw<dirichlet_draw<T>, T> {
  static constexpr const char* name = "dirichlet";

  GRIDRAND_FN static dirichlet<T> law(const array_call& call, const T* alpha) {
    return {alpha, call.count};
  }
};

/// Of `whole` trials. The counts are written as reals, which hold each exactly.
template <class T>
struct multinomial_draw {
  using item = T;
  static constexpr const char* name = "multinomial";

  /// As in NumPy, the last probability is what the others leave. Returns whether they are right.
  GRIDRAND_FN static bool complete(T* odds, int count) {
    constexpr double slack = 1e-12;
    detail::careful_sum others;
    for (int i = 0; i < count; ++i) {
      if (!detail::within(odds[i], 0.0, 1.0)) return false;
      if (i < count - 1) others.include(odds[i]);
    }
    const double rest = lane::sub(1.0, others.value());
    T& last = odds[count - 1];
    if (detail::magnitude(lane::sub(rest, last)) > slack) last = rest > 0 ? rest : 0;
    return rest >= -slack;
  }

  template <class Source>
  GRIDRAND_FN static i64 draw(Source& source, const array_call& call) {
    T* const row = static_cast<T*>(call.items);
    if (!complete(row + call.count, call.count)) return -1;
    return checked_row(source, multinomial<i64>{call.whole, row + call.count, call.count}, row);
  }
};

/// The first entries of an order of `whole` items.
template <class T>
struct permutation_draw {
  using item = T;
  static constexpr const char* name = "permutation";

  /// A permutation asks for plain words too.
  template <class Source>
  struct with_words {
    Source& source;

    GRIDRAND_FN u32 operator()() { return source.draw(bits<u32>{}); }
    template <class Law>
    GRIDRAND_FN auto draw(const Law& law) {
      return source.draw(law);
    }
  };

  template <class Source>
  GRIDRAND_FN static permutation order_from(Source& source, i64 size) {
    with_words<Source> words{source};
    return permutation{words, size};
  }

  /// Here `count` may be 0.
  template <class Source>
  GRIDRAND_FN static i64 draw(Source& source, const array_call& call) {
    const permutation order = order_from(source, call.whole);
    for (int i = 0; i < call.count; ++i) static_cast<T*>(call.items)[i] = static_cast<T>(order[i]);
    return 0;
  }
};

/// It returns the index, and its items are those of passing_weights.
template <class T>
struct categorical_draw {
  using item = T;
  static constexpr const char* name = "categorical";

  template <class Source>
  GRIDRAND_FN static i64 draw(Source& source, const array_call& call) {
    return source.draw(passing_weights{static_cast<T*>(call.items), call.count});
  }
};

}  // namespace gridrand::python
