// The first thing that went wrong in a batch. The driver asks for it only once it knows that the
// batch is bad.
#pragma once

#include <gridrand/monte_carlo/sample_address.hpp>

namespace gridrand::monte_carlo::detail {

struct fault {
  enum kind { none, output, tally, parameter };
  static constexpr int longest_complaint = 127;

  kind found;
  sample_address where;
  i64 index;  // of the output, or of the bin
  double value;
  // Of a parameter. It is a copy, since the text may be in a GPU's memory.
  array<char, longest_complaint + 1> complaint;
};

/// `first` may be null.
GRIDRAND_FN void note_fault(fault* first, fault::kind kind, const sample_address& where, i64 index,
                            double value, const char* complaint = "") {
  if (first == nullptr || first->found != fault::none) return;
  first->found = kind;
  first->where = where;
  first->index = index;
  first->value = value;
  GRIDRAND_ROLLED
  for (int i = 0; i < fault::longest_complaint; ++i) {
    if (complaint[i] == 0) return;
    first->complaint[i] = complaint[i];
  }
}

}  // namespace gridrand::monte_carlo::detail
