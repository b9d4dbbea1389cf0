// What a kernel that was built with NVIDIA's curand_discrete reads from a table: Walker's aliases,
// behind three structs. With a uniform u and j = floor(u * length), its count is shift + j if u is
// below bounds[j], and else shift + aliases[j].
#pragma once

#include <vector>

#include "../include/curand.h"

namespace gridrand::compat {

struct nvidia_columns {
  const double* bounds;
  const void* unused;
  const unsigned* aliases;
};

struct nvidia_shifted_columns {
  const nvidia_columns* columns;
  const void* unused;
  unsigned shift;
  unsigned length;
};

struct nvidia_table {
  const void* unused;
  const nvidia_shifted_columns* shifted;
  const void* unused_too[3];
  curandMethod_t method;
};

struct alias_columns {
  /// `limits` has the greatest word of each count. Each count gets exactly that share of u.
  explicit alias_columns(const std::vector<unsigned>& limits);

  unsigned length = 1;         // a power of two, so that the columns have equal numbers of words
  std::vector<double> bounds;  // both have one more, since u can be 1
  std::vector<unsigned> aliases;
};

}  // namespace gridrand::compat
