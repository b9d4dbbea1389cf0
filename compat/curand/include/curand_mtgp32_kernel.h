// Clang includes this header in all the CUDA that it compiles, while `dim3` is a macro of its own.
#if !defined(dim3)
#include "curand_mtgp32.h"
#endif
