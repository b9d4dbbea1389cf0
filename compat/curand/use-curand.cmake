# Switches a whole project to the replacement for cuRAND, with no edit:
#
#   cmake -DCMAKE_PROJECT_INCLUDE=PREFIX/lib/cmake/gridrand/use-curand.cmake ...
#
# CMake reads this after each project() call.
if(TARGET gridrand::curand)
  return()
endif()

# FindCUDAToolkit, and the older FindCUDA, keep a library that is already named.
cmake_path(SET gridrand_curand_folder NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../gridrand/curand)
set(CUDA_curand_LIBRARY ${CMAKE_CURRENT_LIST_DIR}/../../libgridrand_curand.so CACHE FILEPATH
    "gridrand's replacement for cuRAND" FORCE)

find_package(gridrand REQUIRED COMPONENTS curand PATHS ${CMAKE_CURRENT_LIST_DIR} NO_DEFAULT_PATH)
link_libraries(gridrand::curand)  # which brings C++17
link_directories(BEFORE ${gridrand_curand_folder})

# The project's own flags and folders come after these.
get_target_property(gridrand_curand_headers gridrand::curand HEADERS)
include_directories(BEFORE ${gridrand_curand_headers})
foreach(gridrand_language C CXX CUDA)
  set(gridrand_rule CMAKE_${gridrand_language}_COMPILE_OBJECT)
  if(DEFINED ${gridrand_rule})
    string(REPLACE "<DEFINES>" "\"-I${gridrand_curand_headers}\" <DEFINES>" ${gridrand_rule}
           "${${gridrand_rule}}")
  endif()
endforeach()
