// Where a fill runs, and what this machine offers. The place never changes a value.
#pragma once

#include <gridrand/core/types.hpp>
#include <stdexcept>
#include <string>
#include <vector>

struct CUstream_st;  // what cudaStream_t points to

namespace gridrand {

/// A CPU instruction set. `automatic` is the best one that this CPU has.
enum class isa { automatic, scalar, avx2, avx512, neon };

struct on_cpu {
  on_cpu() = default;
  template <class Count, class = detail::if_integer<Count>>
  on_cpu(Count most_threads, gridrand::isa set = gridrand::isa::automatic)
      : threads{most_threads > 0 ? static_cast<unsigned>(most_threads) : 0}, isa{set} {}

  /// At most this many threads, the caller's included; 0 means one for each CPU that the process
  /// may use. A short fill uses fewer.
  unsigned threads = 0;
  gridrand::isa isa = gridrand::isa::automatic;
};

/// In the current CUDA context, and in the order of `stream`. Null is the legacy default stream,
/// whatever the compiler's flags.
struct on_cuda {
  CUstream_st* stream = nullptr;
};

/// CUDA is missing from this build or this machine, or reported a failure.
class cuda_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The instruction sets that this build and this CPU share, best last.
std::vector<isa> available_isas();
const char* name_of(isa set);

/// How many threads on_cpu{0} allows: the CPUs that the process may use, within a container's
/// quota.
unsigned available_threads();

struct cuda_device {
  std::string name;
  int major;  // compute capability
  int minor;
};

struct cuda_status {
  std::vector<cuda_device> devices;
  std::string problem;  // why there are none
};

/// Works with no GPU, no driver and in a build without CUDA.
cuda_status query_cuda();

}  // namespace gridrand
