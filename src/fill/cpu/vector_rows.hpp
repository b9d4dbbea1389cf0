// The vector loops of the row laws, in which a lane holds a row, and of sample_logits.
#pragma once

#include <gridrand/core/vector/compare.hpp>

#include "vector_normals.hpp"

namespace gridrand::detail {
namespace {

/// Neighbouring rows of a tile that lies column by column.
template <class F>
struct tile_rows {
  F* first;
  std::size_t pitch;

  GRIDRAND_FN F& operator[](int column) const { return first[column * pitch]; }
};

template <class Sampler>
void finish_tile(const void* sampler, void* tile, std::size_t height) {
  using F = lanes<typename Sampler::result_type, 2>;
  static_assert(tile_row_multiple<typename Sampler::result_type> % F::count == 0);
  const Sampler law = *static_cast<const Sampler*>(sampler);
  const std::size_t pitch = height / F::count;
  for (std::size_t i = 0; i < pitch; ++i)
    law.finish(tile_rows<F>{static_cast<F*>(tile) + i, pitch});
}

template <class Sampler>
constexpr row_loops row_loops_of(type_tag<Sampler> /*sampler*/) {
  row_loops made{vector_map_of(type_tag<typename Sampler::part_type>{})};
  if constexpr (!deals_counts<Sampler>) made.finish = finish_tile<Sampler>;
  return made;
}

inline float top_of_chunk_in_lanes(const float* logits, u32 count) {
  return top_of_chunk<lanes<float, 2>>(logits, count);
}

inline void weigh_chunk_in_lanes(chunk_work& chunk, float top, float coldness) {
  weigh_chunk<lanes<float, 2>>(chunk, top, coldness);
}

inline u32 logits_within_in_lanes(const float* logits, float least, float most) {
  using F = lanes<float, chunk_work::multiple / reg::width<float>>;
  const F given = logits_at<F>(logits);
  return low_word(~lanes_below(given, least) & lanes_where<relation::not_above>(given, most));
}

}  // namespace
}  // namespace gridrand::detail
