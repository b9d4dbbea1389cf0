#include <cstdint>

#include <gridrand/fill/cuda.hpp>
#include <gridrand/fill/shuffle.hpp>

namespace gridrand::detail {
namespace {

constexpr unsigned permute_threads = 256;
constexpr int entries_per_thread = 4;

template <class Piece>
__device__ void copy_item(const permute_job& job, u64 index, u64 entry) {
  const u64 pieces = job.bytes / sizeof(Piece);
  for (u64 i = 0; i < pieces; ++i) {
    static_cast<Piece*>(job.out)[index * pieces + i] =
        static_cast<const Piece*>(job.items)[entry * pieces + i];
  }
}

/// `alignment` has every bit that the items' size or either pointer has.
__global__ void permute_kernel(const permute_job job, u32 alignment) {
  u64 index = u64{blockIdx.x} * permute_threads * entries_per_thread + threadIdx.x;
  GRIDRAND_ROLLED
  for (int i = 0; i < entries_per_thread && index < job.count; ++i, index += permute_threads) {
    const u64 entry = job.order[job.first + index];
    if (job.items == nullptr) {
      store_entry(job, index, entry);
    } else if (alignment % 8 == 0) {
      copy_item<u64>(job, index, entry);
    } else if (alignment % 4 == 0) {
      copy_item<u32>(job, index, entry);
    } else {
      copy_item<u8>(job, index, entry);
    }
  }
}

}  // namespace

void permute(on_cuda place, const permute_job& job) {
  check_permute_job(job);
  // A shuffle has just drawn its order from a generator on the host.
  check_cuda_fill(place, job.count == 0 ? nullptr : job.out, job.items != nullptr, {job.items});
  if (job.count == 0) return;
  const auto alignment = reinterpret_cast<std::uintptr_t>(job.items) |
                         reinterpret_cast<std::uintptr_t>(job.out) | job.bytes;
  start(permute_kernel, place, divide_up(job.count, permute_threads * entries_per_thread),
        permute_threads, job, low_word(alignment));
}

}  // namespace gridrand::detail
