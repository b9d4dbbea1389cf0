find_package(CLI11 REQUIRED)
find_package(fmt 8 REQUIRED)
find_package(Threads REQUIRED)

add_executable(gridrand_cli
  device_choice.cpp formats.cpp generate.cpp generate_options.cpp gpu_memory.cpp info.cpp
  key_file.cpp laws.cpp main.cpp numbers.cpp output.cpp parameters.cpp progress.cpp rows.cpp
  sobol.cpp table.cpp temporary_name.cpp weight_cells.cpp weights.cpp)
set_target_properties(gridrand_cli PROPERTIES OUTPUT_NAME gridrand UNITY_BUILD ON
                                              UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(gridrand_cli PRIVATE VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(gridrand_cli PRIVATE gridrand_catalogue gridrand_fills CLI11::CLI11
                                           fmt::fmt-header-only Threads::Threads)
# CLI11 is slow to optimise, and of these files only the one that prints values needs speed.
target_compile_options(gridrand_cli PRIVATE -O1)
set_source_files_properties(formats.cpp PROPERTIES COMPILE_OPTIONS -O3)
if(gridrand_has_cuda)
  set_source_files_properties(gpu_memory.cpp PROPERTIES COMPILE_DEFINITIONS HAVE_CUDA)
  target_link_libraries(gridrand_cli PRIVATE CUDA::cudart_static)
endif()
