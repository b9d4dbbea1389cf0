#include "short_rows.hpp"

#include <algorithm>
#include <fill/cpu/isa_loops.hpp>

namespace gridrand::python {
namespace {

// It may write up to three words more.
GRIDRAND_FN void write_row_words(const address& start, u64 value_words, u32* out, u64 count) {
  constexpr u64 size = philox::block_words;
  const u64 position = start.position + start.skipped * value_words;
  u64 index = position / size;
  const auto next = [&] {
    return detail::block_at<philox>(seed{start.seed}, start.sequence, index++);
  };
  u64 done = 0;
  if (position % size != 0) {
    const auto block = next();
    for (u64 i = position % size; i < size; ++i) out[done++] = block.items[i];
  }
  for (; done < count; done += size) {
    const auto block = next();
    for (u64 i = 0; i < size; ++i) out[done + i] = block.items[i];
  }
}

}  // namespace

bool draw_together(const draw_job& job, const short_rows& rows,
                   const std::function<void(u64 row)>& draw_alone) {
  const detail::vector_map map = detail::loops_for(isa::automatic).maps[rows.listed_as];
  const u64 columns = job.plan.columns;
  const u64 row_words = columns * rows.value.words;
  const u64 most_rows = detail::map_words_at_once / row_words;
  if (map == nullptr || most_rows == 0) return false;
  u32 words[detail::map_words_at_once + philox::block_words];
  u32 rejected[detail::map_words_at_once];
  for (u64 first = rows.first; first < rows.end; first += most_rows) {
    const u64 count = std::min(most_rows, rows.end - first);
    for (u64 i = 0; i < count; ++i) {
      const address start = job.address_of(first + i);
      if (GRIDRAND_SELDOM(!start.holds(columns, rows.value.words))) draw_alone(first + i);
      write_row_words(start, rows.value.words, words + i * row_words, row_words);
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
