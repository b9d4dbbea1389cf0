find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# Apart from the module, since it knows nothing of Python and may need nvcc.
add_library(gridrand_each STATIC native/each.cpp native/late_fault.cpp)
target_link_libraries(gridrand_each PUBLIC gridrand_catalogue gridrand::gridrand)
set_target_properties(gridrand_each PROPERTIES POSITION_INDEPENDENT_CODE ON)

set(fills arrays.cpp bit_generator.cpp complaint.cpp cursor.cpp fills.cpp law.cpp logits.cpp
          memory.cpp methods.cpp module.cpp orders.cpp points.cpp rows.cpp shortcut.cpp tensor.cpp)
set(runs compiled_runs.cpp draws.cpp functions.cpp runs.cpp vectorized_runs.cpp)
list(TRANSFORM fills PREPEND native/)
list(TRANSFORM runs PREPEND native/)
nanobind_add_module(gridrand_python NB_SUPPRESS_WARNINGS NOMINSIZE ${fills} ${runs})
set_source_files_properties(${fills} PROPERTIES UNITY_GROUP fills)
# Groups start in the order of their names, and the longest should not end the build alone.
set_source_files_properties(${runs} PROPERTIES UNITY_GROUP driver)
set_target_properties(gridrand_python PROPERTIES OUTPUT_NAME _native UNITY_BUILD ON
                      UNITY_BUILD_MODE GROUP
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridrand)
target_compile_options(nanobind-static PRIVATE -w)
target_compile_definitions(gridrand_python PRIVATE VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(gridrand_python PRIVATE gridrand_each Python::NumPy)
# The CUDA runtime inside must not meet the one that PyTorch or CuPy has loaded.
target_link_options(gridrand_python PRIVATE LINKER:--exclude-libs,ALL)
if(gridrand_has_cuda)
  set_source_files_properties(native/each.cpp native/late_fault.cpp PROPERTIES LANGUAGE CUDA)
  target_compile_definitions(gridrand_python PRIVATE HAVE_CUDA)
  target_link_libraries(gridrand_python PRIVATE CUDA::cudart_static)
endif()

if(SKBUILD)
  install(TARGETS gridrand_python DESTINATION gridrand)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include DESTINATION gridrand)
else()
  # With links to the sources, this folder of the build can stand on PYTHONPATH.
  file(GLOB sources CONFIGURE_DEPENDS gridrand/*.py gridrand/_jit gridrand/monte_carlo)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridrand)
  foreach(source IN LISTS sources ITEMS ${PROJECT_SOURCE_DIR}/include)
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${CMAKE_CURRENT_BINARY_DIR}/gridrand/${name} SYMBOLIC)
  endforeach()
endif()
