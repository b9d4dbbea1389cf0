// To check a parameter on a GPU would wait for it. So a kernel that meets a bad one sets a word of
// the host's memory, and a later call raises the error, as CUDA's own do.
#pragma once

#include <catalogue/catalogue.hpp>

namespace gridrand::python {

/// The word, as the current GPU addresses it.
u32* late_fault_word();

/// Sets the word if any of these packed rows is marked, once the stream gets there.
void look_for_marked_rows(on_cuda place, const void* out, u64 rows, u64 columns, u64 bytes,
                          bool is_real);

/// Throws std::invalid_argument if the word is set, and clears it.
void raise_late_fault();

/// For a forked child, which has no GPU and must not touch what its parent shared with one.
void forget_late_faults();

}  // namespace gridrand::python
