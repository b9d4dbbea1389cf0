// Dropout in one pass. It keeps no mask: the same call on the gradient is its backward pass.
#pragma once

#include <catalogue/catalogue.hpp>
#include <string_view>

#include "address.hpp"

namespace gridrand::python {

struct dropout_job {
  address_source start;
  double keep;  // from 0 to 1
  const void* in;
  void* out;
  u64 count;
};

/// Value i is in[i] * (1 / keep) where value i of bernoulli{keep} is 1, and else 0. `type` is the
/// catalogue's name of a real type. The 16-bit ones are multiplied as floats.
void drop_out(const catalogue::any_place& place, std::string_view type, const dropout_job& job);

}  // namespace gridrand::python
