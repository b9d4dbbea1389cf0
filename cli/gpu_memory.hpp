// Host memory that a CUDA fill can write, which saves a device buffer and a copy.
#pragma once

#include <cstddef>
#include <memory>

namespace gridrand::cli {

/// Throws cuda_error if there is no GPU.
std::shared_ptr<void> gpu_writable_memory(std::size_t bytes);

/// Waits for the fills on the default stream.
void wait_for_gpu();

}  // namespace gridrand::cli
