find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module NumPy ${SKBUILD_SABI_COMPONENT})
# On Linux a module links no library of Python's, so the stable ABI needs nothing more to be found.
if(NOT SKBUILD AND NOT TARGET Python::SABIModule)
  add_library(Python::SABIModule INTERFACE IMPORTED)
  target_link_libraries(Python::SABIModule INTERFACE Python::Module)
endif()
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind CONFIG REQUIRED)

# Apart from the module, since they know nothing of Python, and some may need nvcc.
add_library(gridrand_each STATIC native/distributions/each.cpp)
set(addressed native/addressed/draw.cpp native/addressed/dropout.cpp
              native/distributions/late_fault.cpp)
if(gridrand_has_cuda)
  set_source_files_properties(native/distributions/each.cpp PROPERTIES LANGUAGE CUDA)
  gridrand_add_joined_cuda(gridrand_each addressed ${addressed})
else()
  target_sources(gridrand_each PRIVATE ${addressed})
  set_source_files_properties(${addressed} PROPERTIES UNITY_GROUP addressed)
endif()
set(draws native/addressed/short_rows.cpp native/addressed/xla.cpp
          native/distributions/array_draws.cpp
          native/distributions/each_in_lanes.cpp native/distributions/own_generator.cpp
          native/distributions/sources.cpp)
target_sources(gridrand_each PRIVATE ${draws})
set_source_files_properties(${draws} PROPERTIES UNITY_GROUP draws)
target_include_directories(gridrand_each PUBLIC native)
target_link_libraries(gridrand_each PUBLIC gridrand_catalogue gridrand::gridrand)
set_target_properties(gridrand_each PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON
                                               UNITY_BUILD_MODE GROUP)

file(GLOB lanes CONFIGURE_DEPENDS native/lanes/*.cpp)
set_source_files_properties(native/lanes/distributions.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
foreach(set IN LISTS gridrand_vector_sets)
  add_library(gridrand_${set}_lanes OBJECT ${lanes})
  target_include_directories(gridrand_${set}_lanes PRIVATE native)
  target_link_libraries(gridrand_${set}_lanes PRIVATE gridrand_catalogue)
  target_compile_options(gridrand_${set}_lanes PRIVATE ${gridrand_${set}_flags})
  set_target_properties(gridrand_${set}_lanes PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)
  target_sources(gridrand_each PRIVATE $<TARGET_OBJECTS:gridrand_${set}_lanes>)
endforeach()

set(arrays shape.cpp gpu.cpp operand.cpp output.cpp packed.cpp)
set(fills bit_generator.cpp cursor.cpp distribution.cpp logits.cpp methods.cpp numbers.cpp
          orders.cpp points.cpp rows.cpp weights.cpp)
set(runs module.cpp compiled/arrays.cpp compiled/draws.cpp compiled/functions.cpp
         runs/compiled_runs.cpp runs/runs.cpp
         runs/vectorized_runs.cpp runs/widened_runs.cpp)
list(TRANSFORM arrays PREPEND native/arrays/)
list(TRANSFORM fills PREPEND native/distributions/)
list(TRANSFORM runs PREPEND native/)
list(PREPEND fills ${arrays})
nanobind_add_module(gridrand_python NB_SUPPRESS_WARNINGS NOMINSIZE STABLE_ABI NB_DOMAIN gridrand
                    ${fills} ${runs} native/addressed/bindings.cpp)
set_source_files_properties(${fills} native/addressed/bindings.cpp PROPERTIES UNITY_GROUP fills)
# Groups start in the order of their names, and the longest should not end the build alone.
set_source_files_properties(${runs} PROPERTIES UNITY_GROUP driver)
set_target_properties(gridrand_python PROPERTIES OUTPUT_NAME _native UNITY_BUILD ON
                      UNITY_BUILD_MODE GROUP
                      LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridrand)
foreach(library nanobind-static nanobind-static-abi3)
  if(TARGET ${library})
    target_compile_options(${library} PRIVATE -w)
    set_target_properties(${library} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  endif()
endforeach()
target_compile_definitions(gridrand_python PRIVATE VERSION_TEXT="${PROJECT_VERSION}")
target_link_libraries(gridrand_python PRIVATE gridrand_each Python::NumPy)
# The CUDA runtime inside must not meet the one that PyTorch or CuPy has loaded.
target_link_options(gridrand_python PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
if(gridrand_has_cuda)
  target_compile_definitions(gridrand_python PRIVATE HAVE_CUDA)
  target_link_libraries(gridrand_python PRIVATE CUDA::cudart_static)
endif()

if(SKBUILD)
  install(TARGETS gridrand_python DESTINATION gridrand)
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/include DESTINATION gridrand)
else()
  # With links to the sources, this folder of the build can stand on PYTHONPATH.
  file(GLOB sources CONFIGURE_DEPENDS gridrand/*)
  list(FILTER sources EXCLUDE REGEX __pycache__)
  file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/gridrand)
  foreach(source IN LISTS sources ITEMS ${PROJECT_SOURCE_DIR}/include)
    cmake_path(GET source FILENAME name)
    file(CREATE_LINK ${source} ${CMAKE_CURRENT_BINARY_DIR}/gridrand/${name} SYMBOLIC)
  endforeach()
endif()
