#pragma once

#include <curand.h>

#include <stdexcept>
#include <string>

namespace bench {

inline void check_curand(curandStatus_t status) {
  if (status != CURAND_STATUS_SUCCESS) {
    throw std::runtime_error{"cuRAND returned status " + std::to_string(status)};
  }
}

}  // namespace bench
