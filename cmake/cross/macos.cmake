# Zig's Clang, which carries macOS's headers. CMAKE_SYSTEM_PROCESSOR is aarch64 or x86_64.
set(CMAKE_SYSTEM_NAME Darwin)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES CMAKE_SYSTEM_PROCESSOR)
find_program(GRIDRAND_ZIG zig REQUIRED)
set(CMAKE_C_COMPILER ${GRIDRAND_ZIG} cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
set(CMAKE_CXX_COMPILER ${GRIDRAND_ZIG} c++ -target ${CMAKE_SYSTEM_PROCESSOR}-macos)
foreach(language C CXX)
  set(CMAKE_${language}_ARCHIVE_CREATE "${GRIDRAND_ZIG} ar qcs <TARGET> <OBJECTS>")
  set(CMAKE_${language}_ARCHIVE_FINISH "")
endforeach()
set(CMAKE_INSTALL_NAME_TOOL false) # CMake insists on one, but nothing is installed
include(${CMAKE_CURRENT_LIST_DIR}/borrowed_headers.cmake)
