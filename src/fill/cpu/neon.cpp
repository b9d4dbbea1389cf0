#include "vector_loops.hpp"

namespace gridrand::detail {

const isa_loops neon_loops = make_loops(all_engines{}, all_samplers{}, all_row_samplers{});

}  // namespace gridrand::detail
