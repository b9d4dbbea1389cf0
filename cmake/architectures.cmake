# Which GPUs to compile for. The installed package includes this too.
cmake_policy(VERSION 3.10...3.22)

# Sets `result` to the architectures of 7.0 and later that `nvcc` knows, as numbers.
function(gridrand_supported_gpus nvcc result)
  execute_process(COMMAND ${nvcc} --list-gpu-code OUTPUT_VARIABLE known ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+" known "${known}")
  list(FILTER known EXCLUDE REGEX "^[0-6][0-9]$")
  list(SORT known COMPARE NATURAL)
  set(${result} ${known} PARENT_SCOPE)
endfunction()

# Sets `result` to those of them that this machine has, or to `fallback` if it has none. It is empty
# if the machine has GPUs and all are too old.
function(gridrand_default_gpus nvcc fallback result)
  gridrand_supported_gpus(${nvcc} supported)
  execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
                  OUTPUT_VARIABLE listing ERROR_QUIET)
  string(REGEX MATCHALL "[0-9]+\\.[0-9]\n" present "${listing}")
  list(TRANSFORM present REPLACE "[.\n]" "")
  set(chosen "")
  foreach(gpu IN LISTS present)
    if(gpu IN_LIST supported AND NOT gpu IN_LIST chosen)
      list(APPEND chosen ${gpu})
    endif()
  endforeach()
  if(present MATCHES "^([0-6][0-9];?)+$")
    set(fallback "")
  endif()
  if(NOT chosen)
    set(chosen ${fallback})
  endif()
  set(${result} "${chosen}" PARENT_SCOPE)
endfunction()

# A project that names no architecture gets 52 from CUDA 12, and then could not include our headers.
# CMake's own cache entry is told from the user's by its help text.
function(gridrand_replace_unnamed_architecture)
  get_property(help CACHE CMAKE_CUDA_ARCHITECTURES PROPERTY HELPSTRING)
  if(CMAKE_CUDA_ARCHITECTURES STREQUAL "52" AND help STREQUAL "CUDA architectures"
     AND NOT DEFINED ENV{CUDAARCHS})
    gridrand_default_gpus(${CMAKE_CUDA_COMPILER} 70 gpus)
    if(gpus)
      list(PREPEND gpus 70)  # like that of 52, its PTX serves every later GPU
      list(REMOVE_DUPLICATES gpus)
      message(STATUS "gridrand: CMAKE_CUDA_ARCHITECTURES was not set, and is now ${gpus}")
      set(CMAKE_CUDA_ARCHITECTURES "${gpus}" CACHE STRING "CUDA architectures" FORCE)
    endif()
  endif()
endfunction()
