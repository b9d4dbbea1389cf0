// Gathers a vector instruction set's loops. Each set's file includes this once, under its own
// flags.
#pragma once

#include "isa_loops.hpp"
#include "vector_engines.hpp"
#include "vector_orders.hpp"
#include "vector_rows.hpp"

namespace gridrand::detail {
namespace {

template <class... Engines, class... Samplers, class... Rows>
constexpr isa_loops make_loops(type_list<Engines...> /*engines*/, type_list<Samplers...> /*laws*/,
                               type_list<Rows...> /*rows*/) {
  return {{vector_loops_of<Engines>()...},
          scramble_cells,
          step_sobol<lanes<u32, 1>>,
          step_sobol<lanes<u64, 1>>,
          {vector_map_of(type_tag<Samplers>{})...},
          {resolver_of<Samplers>()...},
          {row_loops_of(type_tag<Rows>{})...},
          top_of_chunk_in_lanes,
          weigh_chunk_in_lanes,
          logits_within_in_lanes};
}

}  // namespace
}  // namespace gridrand::detail
