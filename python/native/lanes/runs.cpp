#include "runs.hpp"

#include <gridrand/monte_carlo/lanes/batches.hpp>

#include "erased_words.hpp"

namespace gridrand::python {
namespace {

using namespace monte_carlo::detail;

constexpr int width = lanes_in(own_isa);

template <class Method>
class widened_run : public any_lane_source {
 public:
  widened_run(const widened_job& job, const Method& method)
      : any_lane_source{erased_words<widened_run>::source()},
        job_{job},
        batches_{job.batches, method, job.batches.outputs} {}

  bool run() {
    lane_memory& memory = job_.memory;
    return job_.entry(this, batches_.busy(), job_.arguments, memory.rooms[0], memory.rooms, &memory,
                      end_calls, add_to_tally, memory.reserve, &job_.must_stop, &faulty) != 0;
  }

  GRIDRAND_FN auto& words() { return batches_.words(); }

 private:
  GRIDRAND_FN static auto& batches_of(any_lane_source* self) {
    return static_cast<widened_run*>(self)->batches_;
  }

  GRIDRAND_APART static void add_to_tally(any_lane_source* self, u64 active, const void* bins,
                                          const void* weights) {
    batches_of(self).add_to_tally(active, *static_cast<const row<u64>*>(bins),
                                  *static_cast<const row<double>*>(weights));
  }

  GRIDRAND_APART static u64 end_calls(any_lane_source* self, u64 ended) {
    const widened_job& job = static_cast<widened_run*>(self)->job_;
    return batches_of(self).end_calls(ended, static_cast<row<double>*>(job.memory.rooms[1]));
  }

  const widened_job& job_;
  lane_batches<Method, width, int> batches_;
};

}  // namespace

template <>
GRIDRAND_APART bool run_in_lanes<own_isa>(const widened_job& job, int place, const void* method) {
  bool is_done = false;
  all_methods::for_each([&](auto tag) {
    using own = typename decltype(tag)::type;
    if (all_methods::find<own>() != place) return;
    is_done = widened_run<own>{job, *static_cast<const own*>(method)}.run();
  });
  return is_done;
}

}  // namespace gridrand::python
