// Empty, since there is no MTGP32 here. Clang includes this header in all the CUDA that it
// compiles.
