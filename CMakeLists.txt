cmake_minimum_required(VERSION 3.24)
project(gridrand VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Parallel random numbers with the same bits on every CPU and GPU")

option(GRIDRAND_CUDA "Build the CUDA fills when nvcc is found" ON)
option(GRIDRAND_CLI "Build the command line (needs CLI11 and fmt)" ${PROJECT_IS_TOP_LEVEL})
option(GRIDRAND_EXAMPLES "Build the examples" OFF)
option(GRIDRAND_TESTS "Build the tests (needs GoogleTest)" OFF)
option(GRIDRAND_BENCH "Build the benchmarks (needs Google Benchmark and OpenSSL)" OFF)
option(GRIDRAND_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  endif()
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  set(CMAKE_CXX_STANDARD 17)
  set(CMAKE_CUDA_STANDARD 17)
  set(CMAKE_CXX_EXTENSIONS OFF)
  include(cmake/warnings.cmake)
endif()
include(cmake/cuda.cmake)

# It exports no floating-point flag: the headers give the same bits under any.
add_library(gridrand_core INTERFACE)
add_library(gridrand::core ALIAS gridrand_core)
target_include_directories(gridrand_core INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(gridrand_core INTERFACE cxx_std_17)

add_subdirectory(src)
if(GRIDRAND_CLI)
  add_subdirectory(cli)
endif()
if(GRIDRAND_EXAMPLES)
  add_subdirectory(examples)
endif()
if(GRIDRAND_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDRAND_BENCH)
  add_subdirectory(bench)
endif()

message(STATUS "gridrand: CUDA ${gridrand_cuda_summary}; command line ${GRIDRAND_CLI}; "
               "examples ${GRIDRAND_EXAMPLES}; tests ${GRIDRAND_TESTS}; "
               "benchmarks ${GRIDRAND_BENCH}")
