set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
include(make_headers.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${sources})

add_library(gridrand_curand_code OBJECT src/api.cpp src/count_table.cpp src/directions.cpp
                                        src/generator.cpp src/host_lanes.cpp src/host_points.cpp
                                        src/host_twisters.cpp src/nvidia_layout.cpp)
set_target_properties(gridrand_curand_code PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(gridrand_curand_code PUBLIC gridrand::gridrand)
# Host generators have the bits of cuRAND's, which fuse nothing.
target_compile_options(gridrand_curand_code PRIVATE "$<$<CONFIG:>:-O3>"
                       "$<$<COMPILE_LANGUAGE:CXX>:-fno-fast-math;-ffp-contract=off;-fno-math-errno>")
if(gridrand_has_cuda)
  target_sources(gridrand_curand_code PRIVATE src/device_lanes.cu src/device_points.cu
                                              src/device_mt19937.cu src/device_mtgp32.cu src/dynamic.cu)
  target_include_directories(gridrand_curand_code SYSTEM PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
else()
  target_sources(gridrand_curand_code PRIVATE src/no_device.cpp)
endif()

# Shared, with the CUDA runtime and what it needs of the core inside, so that one -l is enough even
# for a C program. A call binds only to the version of the symbol that it was linked against.
function(add_curand_library name version)
  configure_file(src/exports.map.in ${name}.map @ONLY)
  add_library(${name} SHARED)
  target_link_libraries(${name} PRIVATE gridrand_curand_code)
  target_link_options(${name} PRIVATE LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/${name}.map
                                      LINKER:--gc-sections)
endfunction()

# With a version of its own, it leaves alone any library in the process that has NVIDIA's.
add_curand_library(gridrand_curand GRIDRAND_CURAND_1)
add_library(gridrand::curand ALIAS gridrand_curand)
set_target_properties(gridrand_curand PROPERTIES SOVERSION 1)
target_include_directories(gridrand_curand INTERFACE $<BUILD_INTERFACE:${headers}>)
target_compile_features(gridrand_curand INTERFACE ${gridrand_standards})
if(gridrand_has_cuda)
  target_include_directories(gridrand_curand SYSTEM INTERFACE
                             "$<BUILD_INTERFACE:${CUDAToolkit_INCLUDE_DIRS}>")
endif()

# With NVIDIA's name and version, for programs that are already built.
add_curand_library(gridrand_as_curand libcurand.so.10)
set_target_properties(gridrand_as_curand PROPERTIES OUTPUT_NAME curand SOVERSION 10
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/lib)
