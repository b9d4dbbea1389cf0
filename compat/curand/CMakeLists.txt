# Shared, with the CUDA runtime and what it needs of the core inside, so that -lgridrand_curand is
# enough even for a C program.
add_library(gridrand_curand SHARED src/api.cpp src/count_table.cpp src/directions.cpp
                                   src/generator.cpp src/host_lanes.cpp src/host_points.cpp)
add_library(gridrand::curand ALIAS gridrand_curand)
target_include_directories(gridrand_curand INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(gridrand_curand INTERFACE ${gridrand_standards})
target_link_libraries(gridrand_curand PRIVATE gridrand::gridrand)
target_link_options(gridrand_curand PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/src/exports.map
                                            LINKER:--gc-sections)
set_target_properties(gridrand_curand PROPERTIES SOVERSION 1)
# Host generators have the bits of cuRAND's, which fuse nothing.
target_compile_options(gridrand_curand PRIVATE "$<$<CONFIG:>:-O3>"
                       "$<$<COMPILE_LANGUAGE:CXX>:-fno-fast-math;-ffp-contract=off;-fno-math-errno>")

if(gridrand_has_cuda)
  target_sources(gridrand_curand PRIVATE src/device_lanes.cu src/device_points.cu src/dynamic.cu)
  target_include_directories(gridrand_curand SYSTEM PUBLIC
                             "$<BUILD_INTERFACE:${CUDAToolkit_INCLUDE_DIRS}>")
else()
  target_sources(gridrand_curand PRIVATE src/no_device.cpp)
endif()
