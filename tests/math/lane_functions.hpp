// The vector form of each function of gr::math, for code of any instruction set to call.
#pragma once

#include <gridrand/fill/places.hpp>

namespace test {

constexpr int lanes_of_a_call = 16;

template <class T>
struct lane_operands {
  T a[lanes_of_a_call];
  T b[lanes_of_a_call];
  T c[lanes_of_a_call];
};

template <class T>
using lane_call = void (*)(const lane_operands<T>& given, gridrand::u64 active, T* out);

/// In the order of GRIDRAND_FUNCTIONS, and then the two results of sincos.
template <gridrand::isa Set, class T>
const lane_call<T>* calls_in_lanes();

}  // namespace test
