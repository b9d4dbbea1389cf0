// Some programs name this part of cuRAND. Without this file they would get NVIDIA's, and a clash.
#include "curand_kernel.h"
