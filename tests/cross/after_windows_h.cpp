// Every public header must compile after the macros of <windows.h>, and must not bring them in.
#include "standard.hpp"

#if defined(WITH_WINDOWS_H)
#include <windows.h>
// Microsoft's own headers define these, where MinGW's or its C++ library leave them out.
#define small char
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#endif

#include "every_header.hpp"

#if !defined(WITH_WINDOWS_H) && defined(far)
#error "a header includes <windows.h>"
#endif
