// The one statement of the version. CMake and pip read it here.
#pragma once

// NOLINTBEGIN(modernize-macro-to-enum): they are for #if
#define GRIDRAND_VERSION_MAJOR 0
#define GRIDRAND_VERSION_MINOR 3
#define GRIDRAND_VERSION_PATCH 0
// NOLINTEND(modernize-macro-to-enum)

/// 1.2.3 would be 10203.
#define GRIDRAND_VERSION \
  (GRIDRAND_VERSION_MAJOR * 10000 + GRIDRAND_VERSION_MINOR * 100 + GRIDRAND_VERSION_PATCH)
