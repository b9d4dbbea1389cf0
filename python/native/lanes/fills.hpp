// The lanes' part in fills whose parameters are arrays.
#pragma once

#include <gridrand/fill/cpu.hpp>

#include "distributions/parameters.hpp"
#include "lane_calls.hpp"

namespace gridrand::python {

/// As the `given` of lane_distribution::set_up, but each row lies anywhere and need not be aligned.
struct parameter_rows {
  static constexpr int reals = 4;
  static constexpr int count = 7;

  const void* rows[count];
  const void* table;
  bool follows_numpy;
};

/// A lane_distribution as fills take it: integers always have their long form, and `out` need not
/// be aligned. The calls are null for a distribution that takes no numbers, and for halves.
struct lane_filling {
  std::size_t room;
  int bytes;  // of what `draw` writes for a lane, which a narrower count is cut from
  /// The active lanes that have a wrong parameter. It is quicker than set_up.
  u64 (*find_wrong)(u64 active, const parameter_rows& given);
  void (*set_up)(void* room, u64 active, const parameter_rows& given);
  decltype(lane_distribution::draw) draw;
};

template <isa Set>
lane_filling lane_filling_of(std::size_t index);

struct lane_plan {
  lane_filling calls;
  int rows[most_parameters];  // each parameter's, of parameter_rows
  int parameter_count;
};

struct lane_fill {
  const lane_plan& plan;
  const parameter_arrays& given;
  // A check needs neither of these.
  int words = 0;  // of a value
  decltype(detail::scalar_engine::write_retries) write_retries = nullptr;
};

/// How many of `count` elements come before the first that has a wrong parameter.
template <isa Set>
u64 count_right(const lane_fill& fill, u64 count);

/// A word_map whose distributions are a lane_fill.
template <isa Set>
void map_in_lanes(const void* fill, const detail::word_batch& batch);

}  // namespace gridrand::python
