#include "short_rows.hpp"

#include <algorithm>
#include <fill/cpu/isa_loops.hpp>
#include <vector>

#include "lanes/lane_sets.hpp"

namespace gridrand::python {
namespace {

constexpr int most_lanes = lanes_in(isa::avx512);

struct lane_set {
  lane_generator_calls generators;
  u64 count;
};

// Only a CPU that has vectors may ask.
const lane_set& best_lane_set() {
  static const lane_set best = [] {
    lane_set last{};
    for_each_lane_set([&](auto set) { last = {lane_generators_of<set>(), lanes_in(set)}; });
    return last;
  }();
  return best;
}

struct alignas(64) cache_line {
  u8 bytes[64];
};

}  // namespace

bool draw_together(const draw_job& job, const short_rows& rows,
                   const std::function<void(u64 row)>& draw_alone) {
  const detail::vector_map map = detail::loops_for(isa::automatic).maps[rows.listed_as];
  const u64 columns = job.plan.columns;
  const u64 row_words = columns * rows.value.words;
  const u64 most_rows = detail::map_words_at_once / row_words;
  if (map == nullptr || most_rows == 0) return false;
  const auto& [generators, lanes] = best_lane_set();
  std::vector<cache_line> room(detail::divide_up(generators.room, sizeof(cache_line)));
  auto* const source = reinterpret_cast<any_lane_source*>(room.data());
  alignas(64) u64 starts[3 * most_lanes]{};
  alignas(64) u32 column[most_lanes];
  u32 words[detail::map_words_at_once];
  u32 rejected[detail::map_words_at_once];
  for (u64 first = rows.first; first < rows.end; first += most_rows) {
    const u64 count = std::min(most_rows, rows.end - first);
    for (u64 done = 0; done < count; done += lanes) {
      const u64 active = std::min(lanes, count - done);
      for (u64 i = 0; i < active; ++i) {
        const address start = job.address_of(first + done + i);
        if (GRIDRAND_SELDOM(!start.holds(columns, rows.value.words))) draw_alone(first + done + i);
        starts[i] = start.seed;
        starts[lanes + i] = start.sequence;
        starts[2 * lanes + i] = start.position + start.skipped * rows.value.words;
      }
      generators.open(source, starts);
      for (u64 word = 0; word < row_words; ++word) {
        source->take[0](source, ~u64{0} >> (64 - active), column);
        for (u64 i = 0; i < active; ++i) words[(done + i) * row_words + word] = column[i];
      }
    }
    void* const out = static_cast<u8*>(job.out) + first * columns * rows.value.bytes;
    const std::size_t rejections =
        map(rows.sampler, words, out, count * columns, rows.value.bytes, rejected);
    for (std::size_t i = 0; i < rejections; ++i) {
      const u64 row = rejected[i] / columns;
      if (i == 0 || row != rejected[i - 1] / columns) draw_alone(first + row);
    }
  }
  return true;
}

}  // namespace gridrand::python
