// normal<float> with its table in shared memory, for a kernel that the L1 cache's data pipe bounds.
//
// Eight lanes load their rows together, and rows that share a bank take turns: about two turns a
// load. Here each of the common rows is written eight times, once in each lane's banks.
#pragma once

#include <gridrand/distributions/normal.hpp>

namespace gridrand::detail {

class shared_normal {
  static constexpr int copies = 8;
  static constexpr int rare = normal_table<float>::first_common;
  using row = lane::row<float>;

 public:
  using input_type = u32;
  using result_type = float;

  /// Every thread of the block must make one.
  __device__ explicit shared_normal(const normal<float>& law) : law_{law} {
    constexpr int size = rare + (normal_table<float>::rows - rare) * copies;
    __shared__ row table[size];
    for (int i = threadIdx.x; i < size; i += blockDim.x) {
      table[i] = normal_f32_cubics()[i < rare ? i : rare + (i - rare) / copies];
    }
    __syncthreads();
    cubics_ = {table, static_cast<int>(threadIdx.x % copies)};
  }

  __device__ float operator()(u32 word) const { return normal_access::map(law_, word, cubics_); }

 private:
  struct cubics {
    const row* table;
    int copy;  // this lane's

    GRIDRAND_FN array<float, 4> operator()(u32 piece) const {
      const int index = static_cast<int>(piece - normal_table<float>::first_piece);
      const int own_copy = rare + (index - rare) * copies + copy;
      return row{table[index < own_copy ? own_copy : index]}.columns;
    }
  };

  normal<float> law_;
  cubics cubics_;
};

/// A law with the same values. Every thread of the block must call this.
template <class Distribution>
__device__ __forceinline__ Distribution with_shared_tables(const Distribution& law) {
  return law;
}
__device__ __forceinline__ shared_normal with_shared_tables(const normal<float>& law) {
  return shared_normal{law};
}

}  // namespace gridrand::detail
