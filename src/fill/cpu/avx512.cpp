#include "vector_backend.hpp"

namespace gridrand::detail {

const cpu_backend avx512_backend = make_backend(all_samplers{});

}  // namespace gridrand::detail
