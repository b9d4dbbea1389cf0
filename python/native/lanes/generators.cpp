// The source of lane_calls.hpp for the generators that samples make.
#include <gridrand/monte_carlo/lanes/children.hpp>

#include "erased_words.hpp"
#include "groups.hpp"

namespace gridrand::python {
namespace {

struct generators : any_lane_source {
  lane_children<call_lanes> children;

  GRIDRAND_FN auto& words() { return children; }

  GRIDRAND_APART static void open(void* room, const void* given) {
    auto& self = *static_cast<generators*>(room);
    static_cast<any_lane_source&>(self) = erased_words<generators>::source();
    const auto* const rows = static_cast<const row<u64>*>(given);
    self.children.go_to(rows[0], rows[1], rows[2]);
  }

  GRIDRAND_APART static void close(const void* room, any_lane_source* run, void* out) {
    const auto& self = *static_cast<const generators*>(room);
    run->faulty |= self.faulty;
    *static_cast<row<u64>*>(out) = self.children.positions();
  }
};

}  // namespace

template <>
lane_generator_calls lane_generators_of<own_isa>() {
  return {sizeof(generators), generators::open, generators::close};
}

}  // namespace gridrand::python
