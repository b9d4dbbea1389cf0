// The source of lane_calls.hpp for the generators that samples make.
#include <gridrand/monte_carlo/lanes/children.hpp>

#include "groups.hpp"

namespace gridrand::python {
namespace {

template <class T>
using row = n_lanes<T, call_lanes>;

struct generators : any_lane_source {
  lane_children<call_lanes> words;

  GRIDRAND_FN static auto& words_of(any_lane_source* self) {
    return static_cast<generators*>(self)->words;
  }

  template <class Word>
  GRIDRAND_APART static void take_one(any_lane_source* self, u64 active, void* out) {
    *static_cast<row<Word>*>(out) = words_of(self).take<Word>(active);
  }

  template <class Word>
  GRIDRAND_APART static void take_many(any_lane_source* self, u64 active, void* out, int count) {
    words_of(self).take(active, static_cast<row<Word>*>(out), count);
  }

  GRIDRAND_APART static void retry(any_lane_source* self, u64 later, u32 number, u64 wanted,
                                   void* out) {
    *static_cast<array<row<u32>, 4>*>(out) = words_of(self).retry_block(later, number, wanted);
  }

  GRIDRAND_APART static void open(void* room, const void* given) {
    auto& self = *static_cast<generators*>(room);
    static_cast<any_lane_source&>(self) = {
        {take_one<u32>, take_one<u64>}, {take_many<u32>, take_many<u64>}, retry, 0};
    const auto* const rows = static_cast<const row<u64>*>(given);
    self.words.go_to(rows[0], rows[1], rows[2]);
  }

  GRIDRAND_APART static void close(const void* room, any_lane_source* run, void* out) {
    const auto& self = *static_cast<const generators*>(room);
    run->faulty |= self.faulty;
    *static_cast<row<u64>*>(out) = self.words.positions();
  }
};

}  // namespace

template <>
lane_generator_calls lane_generators_of<own_isa>() {
  return {sizeof(generators), generators::open, generators::close};
}

}  // namespace gridrand::python
