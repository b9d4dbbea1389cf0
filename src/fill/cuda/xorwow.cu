#include "listed.cuh"

namespace gridrand::detail {

template void launch_listed(int, on_cuda, const cuda_source<xorwow>&, const void*, void*,
                            const region&);

}  // namespace gridrand::detail
