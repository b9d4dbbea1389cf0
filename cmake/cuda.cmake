# Enables CUDA if it is wanted and nvcc is found. Sets gridrand_has_cuda and gridrand_cuda_summary.
set(gridrand_has_cuda OFF)
set(gridrand_cuda_summary "OFF")
if(NOT GRIDRAND_CUDA)
  return()
endif()

if(NOT CMAKE_CUDA_COMPILER AND NOT DEFINED ENV{CUDACXX})
  find_program(GRIDRAND_NVCC nvcc PATHS ENV CUDA_PATH /usr/local/cuda PATH_SUFFIXES bin)
  if(NOT GRIDRAND_NVCC)
    set(gridrand_cuda_summary "OFF (no nvcc found)")
    return()
  endif()
  set(CMAKE_CUDA_COMPILER ${GRIDRAND_NVCC} CACHE FILEPATH "CUDA compiler" FORCE)
endif()

# The GPUs of this machine, or else compute capability 9.0. Either way with PTX for later ones.
if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  RESULT_VARIABLE status OUTPUT_VARIABLE listing ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]" architectures "${listing}")
  if(NOT status EQUAL 0 OR NOT architectures)
    set(architectures 9.0)
  endif()
  list(REMOVE_DUPLICATES architectures)
  string(REPLACE "." "" architectures "${architectures}")
  set(CMAKE_CUDA_ARCHITECTURES "${architectures}" CACHE STRING "CUDA architectures")
endif()

enable_language(CUDA)
find_package(CUDAToolkit REQUIRED)
set(gridrand_has_cuda ON)
set(gridrand_cuda_summary "${CUDAToolkit_VERSION} for ${CMAKE_CUDA_ARCHITECTURES}")
