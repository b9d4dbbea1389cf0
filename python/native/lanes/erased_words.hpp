// Makes an any_lane_source of a class that has the words of monte_carlo/lanes/samplers.hpp.
#pragma once

#include <gridrand/core/vector/lane_bits.hpp>

#include "lane_calls.hpp"

namespace gridrand::python {
namespace {

template <class T>
using row = detail::n_lanes<T, lanes_in(own_isa)>;

/// Owner derives from any_lane_source, and has words().
template <class Owner>
class erased_words {
 public:
  GRIDRAND_FN static any_lane_source source() {
    return {{take_one<u32>, take_one<u64>}, {take_many<u32>, take_many<u64>}, retry, 0};
  }

 private:
  template <class Word>
  GRIDRAND_APART static void take_one(any_lane_source* self, u64 active, void* out) {
    *static_cast<row<Word>*>(out) = static_cast<Owner*>(self)->words().template take<Word>(active);
  }

  template <class Word>
  GRIDRAND_APART static void take_many(any_lane_source* self, u64 active, void* out, int count) {
    static_cast<Owner*>(self)->words().take(active, static_cast<row<Word>*>(out), count);
  }

  GRIDRAND_APART static void retry(any_lane_source* self, u64 later, u32 number, u64 wanted,
                                   void* out) {
    auto block = static_cast<Owner*>(self)->words().retry_block(later, number, wanted);
    *static_cast<decltype(block)*>(out) = block;
  }
};

}  // namespace
}  // namespace gridrand::python
