// The functions that XLA calls for gridrand.jax, on its own threads and without the GIL.
#pragma once

#include "xla_interface.hpp"

namespace gridrand::python {

xla::handler* draw_handler(bool on_gpu);
xla::handler* logits_handler(bool on_gpu);

}  // namespace gridrand::python
