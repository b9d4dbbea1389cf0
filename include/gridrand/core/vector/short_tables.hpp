// Rows of a constant table, one for each lane, where the first few serve nearly every index.
#pragma once

#include <gridrand/core/vector/lanes.hpp>

namespace gridrand::detail {
namespace {

/// Lane i is lane index[i] of x, modulo the width.
template <class V, class Indices>
GRIDRAND_FN V permuted(V x, Indices index) {
#if GRIDRAND_VECTOR_BYTES == 32
  auto words = __m256i(index);
  if constexpr (sizeof x[0] == 8) words = __m256i(index << 1 | index << 33 | u64{1} << 32);
  return V(_mm256_permutevar8x32_epi32(__m256i(x), words));
#elif defined(__clang__) && GRIDRAND_VECTOR_BYTES == 64
  return V(sizeof x[0] == 8 ? _mm512_permutexvar_epi64(__m512i(index), __m512i(x))
                            : _mm512_permutexvar_epi32(__m512i(index), __m512i(x)));
#elif defined(__clang__)
  constexpr int width = sizeof x / sizeof x[0];
  V made = x;
  GRIDRAND_UNROLL
  for (int i = 0; i < width; ++i) made[i] = x[index[i] % width];
  return made;
#else
  return __builtin_shuffle(x, index);
#endif
}

/// Item i is column i of each lane's row, which is below `Common`, or any row if that is 0.
template <int Common, class T, int N, int K>
struct lane_rows {
  const array<T, N>* table;
  lanes<unsigned_like<T>, K> index;

  GRIDRAND_FN lanes<T, K> operator[](int i) const {
    if constexpr (Common == 0) {
      return gather(&table[0][i], index * N);
    } else {
      constexpr int width = reg::width<T>;
      reg::of<T> halves[2] = {};  // which the compiler folds into constants
      GRIDRAND_UNROLL
      for (int row = 0; row < Common; ++row) halves[row / width][row % width] = table[row][i];
      lanes<T, K> column;
      GRIDRAND_UNROLL
      for (int k = 0; k < K; ++k) {
        column.r[k] = permuted(halves[0], index.r[k]);
        if constexpr (Common > width) {
          column.r[k] = index.r[k] < width ? column.r[k] : permuted(halves[1], index.r[k]);
        }
      }
      return column;
    }
  }
};

/// use.of<N>(the rows), for a table of eight rows or more.
template <class T, int N, class U, int K, class Use>
GRIDRAND_FN lanes<T, K> with_row(const array<T, N>* table, lanes<U, K> index, const Use& use) {
  constexpr int common = 2 * reg::width<T> < 8 ? 2 * reg::width<T> : 8;
  if (GRIDRAND_USUALLY(!any(less(lanes<U, K>{common - 1}, index)))) {
    return use.template of<N>(lane_rows<common, T, N, K>{table, index});
  }
  return use.template of<N>(lane_rows<0, T, N, K>{table, index});
}

}  // namespace
}  // namespace gridrand::detail
