find_package(Threads REQUIRED)

set(monte_carlo
  plan/plan.cpp plan/quasi_tables.cpp
  run/cpu_runner.cpp run/failure.cpp run/goals.cpp run/ledger.cpp run/outcome.cpp run/pace.cpp
  run/ranks.cpp run/run.cpp run/scales.cpp run/worker.cpp
  sums/cell_counts.cpp sums/groups.cpp sums/subtotal.cpp sums/tally_sums.cpp
  statistics/cell_shape.cpp statistics/judgement.cpp statistics/quantiles.cpp
  statistics/regression.cpp statistics/replicates.cpp statistics/spread.cpp
  statistics/student_t.cpp statistics/summary.cpp
  adaptive/adaptation.cpp adaptive/landmarks.cpp adaptive/proposal.cpp
  storage/checkpoint.cpp storage/recheck.cpp storage/resume.cpp storage/shortest_text.cpp
  storage/whole_file.cpp)
list(TRANSFORM monte_carlo PREPEND monte_carlo/)
set(fill bridge.cpp covariance.cpp portable.cpp rows.cpp slice.cpp sobol.cpp
         cpu/fill.cpp cpu/isa_loops.cpp cpu/logits.cpp cpu/parallel.cpp cpu/permute.cpp cpu/rows.cpp
         cpu/sobol.cpp)
list(TRANSFORM fill PREPEND fill/)
if(WIN32)
  set(system windows/file.cpp windows/machine.cpp windows/program.cpp)
else()
  set(system posix/cpu_quota.cpp posix/file.cpp posix/machine.cpp posix/program.cpp)
endif()
list(TRANSFORM system PREPEND system/)
# The command line needs only the fills, and its first run should not wait for the rest.
add_library(gridrand_fills OBJECT ${fill} ${system} fill/cpu/scalar.cpp quasi/sobol_table.cpp)
add_library(gridrand $<TARGET_OBJECTS:gridrand_fills> ${monte_carlo})
add_library(gridrand::gridrand ALIAS gridrand)
foreach(target gridrand_fills gridrand)
  target_link_libraries(${target} PUBLIC gridrand::core PRIVATE Threads::Threads)
  if(gridrand_has_cuda)
    target_link_libraries(${target} PRIVATE CUDA::cudart_static)
  endif()
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON
                                             UNITY_BUILD_MODE GROUP)
  # The library's own code uses plain operators, so these flags must win over a parent project's.
  target_compile_options(${target} PRIVATE
                         "$<$<COMPILE_LANGUAGE:CXX>:-fno-fast-math;-ffp-contract=off>")
  # A parent project that names no build type would otherwise get fills many times slower.
  target_compile_options(${target} PRIVATE "$<$<CONFIG:>:-O3>")
endforeach()
# These small files share their headers' work.
set_source_files_properties(${fill} PROPERTIES UNITY_GROUP fill)
set_source_files_properties(${system} PROPERTIES UNITY_GROUP system)
set_source_files_properties(${monte_carlo} PROPERTIES UNITY_GROUP monte_carlo)

file(READ quasi/joe_kuo.bin digits HEX)
string(REGEX REPLACE "................" "0x\\0,\n" words "${digits}")
file(CONFIGURE OUTPUT joe_kuo.inc CONTENT "${words}")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS quasi/joe_kuo.bin)
target_include_directories(gridrand_fills PRIVATE ${CMAKE_CURRENT_BINARY_DIR})

foreach(set IN LISTS gridrand_vector_sets)
  target_sources(gridrand_fills PRIVATE fill/cpu/${set}.cpp)
  set_source_files_properties(fill/cpu/${set}.cpp PROPERTIES COMPILE_OPTIONS
                              "${gridrand_${set}_flags}")
endforeach()

if(gridrand_has_cuda)
  # A new engine changes the list of engines, and that brings its kernels into the build.
  file(GLOB engine_kernels fill/cuda/engines/*.cu)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS
               ${PROJECT_SOURCE_DIR}/include/gridrand/engines/all.hpp)
  target_sources(gridrand_fills PRIVATE fill/cuda/context.cpp fill/cuda/device_memory.cpp
                 fill/cuda/runtime.cpp)
  gridrand_add_joined_cuda(gridrand_fills general fill/cuda/device_generator.cu
                           fill/cuda/general.cu)
  gridrand_add_joined_cuda(gridrand_fills tuned fill/cuda/count_steps.cu fill/cuda/fused.cu
                           ${engine_kernels})
  gridrand_add_joined_cuda(gridrand_fills others fill/cuda/logits.cu fill/cuda/permute.cu
                           fill/cuda/rows.cu fill/cuda/sobol.cu)
  target_sources(gridrand PRIVATE monte_carlo/run/cuda_runner.cu)
else()
  target_sources(gridrand_fills PRIVATE without_cuda.cpp)
endif()

# Laws chosen by name, and their known answers. Link the fills, or the whole library, after it.
if(GRIDRAND_CLI OR GRIDRAND_TESTS OR GRIDRAND_PYTHON)
  add_library(gridrand_catalogue STATIC catalogue/catalogue.cpp catalogue/rows.cpp)
  if(GRIDRAND_CLI OR GRIDRAND_TESTS)
    target_sources(gridrand_catalogue PRIVATE known_answers/fills.cpp)
  endif()
  set_target_properties(gridrand_catalogue PROPERTIES UNITY_BUILD ON)
  target_include_directories(gridrand_catalogue PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(gridrand_catalogue PUBLIC gridrand::core)
  set_target_properties(gridrand_catalogue PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(gridrand_catalogue PRIVATE -O1)  # it only passes arguments on
endif()
