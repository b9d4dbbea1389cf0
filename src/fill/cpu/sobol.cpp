// Cuts a CPU Sobol fill into strips of dimensions. A strip advances by a few points at a step,
// whose values lie together in the output and fill the lanes.
#include <algorithm>
#include <vector>

#include <gridrand/fill/sobol_job.hpp>

#include "float_mode.hpp"
#include "isa_loops.hpp"
#include "parallel.hpp"

namespace gridrand::detail {
namespace {

constexpr u64 steps_per_task = 1024;

struct strip {
  u32 first_dimension;
  u32 width;
  u64 points;  // of a step: a power of two, and a step starts at a multiple of it
};

template <class Word>
class strip_writer {
 public:
  strip_writer(const sobol_job& job, const strip& part, u64 first_step)
      : job_{job}, part_{part}, step_{first_step} {
    lanes_.used = part.points * part.width;
    lanes_.scrambled = job.points.is_scrambled();
    for (u32 column = 0; column < part.width; ++column) {
      const auto key = sobol_access::key<Word>(job.points, part.first_dimension + column);
      for (u64 point = 0; point < part.points; ++point) {
        const std::size_t lane = point * part.width + column;
        lanes_.digits.lanes[lane] = digits_of(first_step * part.points + point, column);
        for (int i = 0; i < 2 * owen_rounds; ++i) lanes_.key[i].lanes[lane] = key[i];
      }
    }
  }

  void write(u64 steps, sobol_stepper<Word> advance, vector_map vector, word_map scalar,
             const sobol_law& law) {
    alignas(64) u32 words[sobol_lane_count * sizeof(Word) / sizeof(u32)];
    for (; steps > 0; --steps, ++step_) {
      advance(lanes_, difference(steps == 1 ? 0 : __builtin_ctzll(~step_)), words);
      const u64 start = step_ * part_.points;
      const u64 first = std::max(start, job_.first);
      const u64 last = std::min(start + (part_.points - 1), job_.first + (job_.count - 1));
      const u32* from = words + (first - start) * part_.width * law.value.words;
      const std::size_t count = (last - first + 1) * part_.width;
      u8* out = static_cast<u8*>(job_.out) +
                job_.place_of(first, part_.first_dimension) * law.value.bytes;
      if (vector != nullptr) {
        vector(law.law, from, out, count, law.value.bytes, nullptr);
      } else {
        scalar(law.law, {from, out, count, law.value.bytes, 0, {}});
      }
    }
  }

 private:
  [[nodiscard]] Word digits_of(u64 index, u32 column) const {
    return plain_digits<Word>(sobol_access::table(job_.points).rows[part_.first_dimension + column],
                              index);
  }

  /// What takes the digits on from a step whose number ends in `ones` ones.
  const sobol_row<Word>& difference(std::size_t ones) {
    while (differences_.size() <= ones) {
      const u64 changed_bits = ((u64{2} << differences_.size()) - 1) * part_.points;
      Word* lanes = differences_.emplace_back().lanes;
      for (u32 column = 0; column < part_.width; ++column) {
        lanes[column] = digits_of(changed_bits, column);
      }
      for (std::size_t i = part_.width; i < lanes_.used; ++i) lanes[i] = lanes[i - part_.width];
    }
    return differences_[ones];
  }

  const sobol_job& job_;
  strip part_;
  u64 step_;
  sobol_lanes<Word> lanes_{};
  std::vector<sobol_row<Word>> differences_;
};

}  // namespace

void run_sobol(on_cpu place, const sobol_job& job, const sobol_law& law) {
  const isa_loops& loops = loops_for(place.isa);
  if (job.count == 0) return;
  const vector_map vector = law.listed_as < 0 ? nullptr : loops.maps[law.listed_as];
  const word_map scalar = law.listed_as < 0 ? law.user_map : scalar_samplers[law.listed_as].map;

  const u32 dimensions = job.points.dimensions();
  const u32 width =
      job.order == sobol_order::by_point ? std::min<u32>(dimensions, sobol_lane_count) : 1;
  u64 points = 1;
  // A lane costs as much to start as dozens of steps do.
  while (2 * points * width <= sobol_lane_count && points * points < job.count) points *= 2;
  const u64 first_step = job.first / points;
  const u64 steps = (job.first + (job.count - 1)) / points - first_step + 1;
  const u64 strips = divide_up(dimensions, width);
  const u64 tasks = strips * divide_up(steps, steps_per_task);

  const u64 worthwhile = divide_up(job.count * dimensions, steps_per_task * sobol_lane_count);
  run_tasks(threads_for(place, std::min(tasks, worthwhile)), tasks, [&](u64 task) {
    const default_float_mode mode;
    const u32 first_dimension = low_word(task % strips) * width;
    const strip part{first_dimension, std::min(width, dimensions - first_dimension), points};
    const u64 done = task / strips * steps_per_task;
    const u64 length = std::min(steps_per_task, steps - done);
    if (law.value.words == 1) {
      strip_writer<u32>{job, part, first_step + done}.write(length, loops.step_sobol32, vector,
                                                            scalar, law);
    } else {
      strip_writer<u64>{job, part, first_step + done}.write(length, loops.step_sobol64, vector,
                                                            scalar, law);
    }
  });
}

}  // namespace gridrand::detail
