#include "tuned.cuh"

namespace gridrand::detail {

template bool try_tuned(on_cuda, const cuda_source<philox_sfc32>&, const listed_fill&);

}  // namespace gridrand::detail
