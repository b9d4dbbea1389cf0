// What stands for cuda_split.cu in a build without nvcc.
#include <gridrand/shares/split.hpp>

namespace gridrand::shares {

void split(on_cuda /*place*/, const secret_key& /*key*/, const scheme& /*method*/,
           const pictures& /*input*/, const std::vector<view>& /*shares*/, u64 /*first_row*/) {
  throw cuda_error{"CUDA is not available: " + query_cuda().problem};
}

}  // namespace gridrand::shares
