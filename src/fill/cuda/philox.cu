#include "listed.cuh"

namespace gridrand::detail {

template void launch_listed(on_cuda, const cuda_source<philox>&, const listed_fill&);

}  // namespace gridrand::detail
