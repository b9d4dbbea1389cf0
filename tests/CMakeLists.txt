# GoogleTest programs. What needs other compilers, or the command line, runs under pytest.
include(GoogleTest)
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)  # as Debian installs it
else()
  find_package(GTest REQUIRED)
  find_package(OpenSSL)
endif()

# Tests are long to compile and short to run. Files of one program share their headers' work.
add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-O1> $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-O1>)

find_path(BOOST_MATH_INCLUDE_DIR boost/math/distributions.hpp PATHS /usr/include REQUIRED)
add_library(test_support STATIC support/back_ends.cpp support/own_subjects.cpp support/subjects.cpp
                                support/statistics.cpp distributions/law_cases.cpp
                                distributions/laws.cpp distributions/own_references.cpp)
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_options(test_support PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-idirafter${BOOST_MATH_INCLUDE_DIR}>)
target_link_libraries(test_support PUBLIC gridrand_catalogue gridrand::gridrand GTest::gtest)
set_target_properties(test_support PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

function(add_suite name label)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE test_support GTest::gtest_main)
  set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  if(CMAKE_CROSSCOMPILING)  # an emulator is too slow to start for each test
    add_test(NAME ${name} COMMAND ${name} --gtest_brief=1)
    set_tests_properties(${name} PROPERTIES LABELS ${label})
  else()
    gtest_discover_tests(${name} NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES LABELS ${label})
  endif()
endfunction()

add_suite(test-headers quick
  engines/chacha20_test.cpp engines/philox_test.cpp engines/philox_sfc32_test.cpp
  engines/xorwow_test.cpp
  math/exp_test.cpp math/functions_test.cpp math/in_lanes_test.cpp math/log_test.cpp
  math/quantile_test.cpp math/soft_fma_test.cpp quasi/sobol_test.cpp
  generator_test.cpp known_answers_test.cpp sharing_test.cpp text_form_test.cpp)
if(OpenSSL_FOUND)
  target_compile_definitions(test-headers PRIVATE HAVE_OPENSSL)
  target_link_libraries(test-headers PRIVATE OpenSSL::Crypto)
endif()
foreach(set IN LISTS gridrand_vector_sets)
  add_library(math_in_${set} OBJECT math/lane_functions.cpp)
  target_compile_definitions(math_in_${set} PRIVATE OWN_SET=${set})
  target_compile_options(math_in_${set} PRIVATE ${gridrand_${set}_flags})
  target_include_directories(math_in_${set} PRIVATE ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(math_in_${set} PRIVATE gridrand::core)
  target_link_libraries(test-headers PRIVATE math_in_${set})
endforeach()
add_executable(print-functions math/print_functions.cpp)
target_link_libraries(print-functions PRIVATE test_support)
add_suite(test-laws quick
  distributions/categorical_test.cpp distributions/conformance_test.cpp
  distributions/counts_test.cpp distributions/gamma_test.cpp distributions/halves_test.cpp
  distributions/getters_test.cpp distributions/inversion_test.cpp
  distributions/parameters_test.cpp distributions/permutation_test.cpp
  distributions/piecewise_test.cpp distributions/in_lanes_test.cpp
  distributions/uniform_test.cpp distributions/vectors_test.cpp support/statistics_test.cpp)
foreach(set IN LISTS gridrand_vector_sets)
  add_library(lane_draws_${set} OBJECT distributions/lane_draws.cpp)
  target_link_libraries(lane_draws_${set} PRIVATE gridrand::gridrand)
  target_compile_definitions(lane_draws_${set} PRIVATE OWN_SET=${set})
  target_compile_options(lane_draws_${set} PRIVATE ${gridrand_${set}_flags})
  target_link_libraries(test-laws PRIVATE lane_draws_${set})
endforeach()
add_suite(test-fills quick fill/conformance_test.cpp fill/cpu_test.cpp fill/each_test.cpp
                           fill/count_steps_test.cpp fill/shuffle_test.cpp fill/sobol_test.cpp fill/toy_engines_test.cpp
                           fill/logits_test.cpp fill/rows_test.cpp
                           fill/logit_filters_test.cpp fill/portable_test.cpp fill/vector_code_test.cpp)
if(NOT WIN32)
  target_sources(test-fills PRIVATE fill/cpu_quota_test.cpp)
endif()
add_suite(test-monte-carlo quick
  monte_carlo/checkpoint_test.cpp monte_carlo/devices_test.cpp monte_carlo/estimate_test.cpp
  monte_carlo/intervals_test.cpp monte_carlo/ranks_test.cpp monte_carlo/shortest_text_test.cpp
  monte_carlo/adaptive_test.cpp monte_carlo/outputs_test.cpp monte_carlo/paths_test.cpp
  monte_carlo/reliable_test.cpp monte_carlo/tally_test.cpp monte_carlo/coverage_test.cpp
  monte_carlo/quantiles_test.cpp monte_carlo/resume_test.cpp monte_carlo/units_test.cpp
  monte_carlo/pace_test.cpp monte_carlo/refill_test.cpp monte_carlo/sample_test.cpp
  monte_carlo/children_test.cpp)
target_compile_definitions(test-monte-carlo PRIVATE _USE_MATH_DEFINES)  # M_PI, on Windows
# A program for each set, as a user would build it, since the linker may take any of its functions.
foreach(set IN LISTS gridrand_vector_sets)
  add_library(lane_tests_${set} OBJECT monte_carlo/lanes_test.cpp monte_carlo/varying_test.cpp)
  target_compile_options(lane_tests_${set} PRIVATE ${gridrand_${set}_flags})
  target_link_libraries(lane_tests_${set} PUBLIC test_support)
  set_target_properties(lane_tests_${set} PROPERTIES UNITY_BUILD ON)
  add_executable(test-lanes-${set} support/needs_vectors.cpp)
  target_compile_definitions(test-lanes-${set} PRIVATE VECTOR_SET="${set}")
  target_link_libraries(test-lanes-${set} PRIVATE lane_tests_${set} GTest::gtest_main)
  add_test(NAME lanes_in_${set} COMMAND test-lanes-${set})
  set_tests_properties(lanes_in_${set} PROPERTIES SKIP_RETURN_CODE 77 LABELS quick)
endforeach()
add_subdirectory(${PROJECT_SOURCE_DIR}/shares/tests ${PROJECT_BINARY_DIR}/shares/tests)
if(GRIDRAND_CURAND)
  add_suite(test-curand quick curand/own_values_test.cpp)
  target_link_libraries(test-curand PRIVATE gridrand::curand)
endif()
if(GRIDRAND_C)
  add_subdirectory(c)
endif()
add_executable(resumed-run EXCLUDE_FROM_ALL cross/resumed_run.cpp)
target_include_directories(resumed-run PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(resumed-run PRIVATE gridrand_catalogue gridrand::gridrand GTest::gtest)
add_suite(test-slow slow slow/every_word_test.cpp slow/fit_test.cpp slow/huge_fills_test.cpp)

if(GRIDRAND_FUZZ)
  add_subdirectory(fuzz)
endif()

if(gridrand_has_cuda)
  set_source_files_properties(support/own_subjects.cpp fill/each_test.cpp fill/sobol_test.cpp
                              fill/toy_engines_test.cpp monte_carlo/devices_test.cpp
                              curand/own_values_test.cpp
                              PROPERTIES LANGUAGE CUDA)
  target_compile_definitions(test_support PRIVATE HAVE_CUDA)
  target_link_libraries(test_support PUBLIC CUDA::cudart_static)
  add_suite(test-gpu quick engines/curand_test.cu gpu/draws_test.cu gpu/long_fills_test.cpp
                           gpu/sharing_test.cu gpu/streams_test.cpp gpu/caller_set_up_test.cu
                           gpu/count_steps_test.cu gpu/refill_test.cu gpu/thrust_test.cu)
  set_source_files_properties(gpu/caller_set_up_test.cu PROPERTIES COMPILE_OPTIONS
                              --default-stream=per-thread)
  # CMake 3.31 and later would join these too.
  set_source_files_properties(engines/curand_test.cu gpu/draws_test.cu gpu/sharing_test.cu
                              gpu/caller_set_up_test.cu gpu/refill_test.cu gpu/thrust_test.cu
                              gpu/count_steps_test.cu
                              PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_link_libraries(test-gpu PRIVATE CUDA::curand)
  add_suite(test-two-gpus quick gpu/two_gpus_test.cpp)
  target_link_options(test-two-gpus PRIVATE
    LINKER:--wrap=cudaGetDevice,--wrap=cudaStreamIsCapturing,--wrap=cudaPointerGetAttributes)
  add_executable(under-nvrtc portability/under_nvrtc.cpp)
  target_link_libraries(under-nvrtc PRIVATE gridrand_catalogue gridrand::gridrand CUDA::nvrtc
                                            CUDA::cudart_static)
  add_executable(curand-under-nvrtc portability/curand_under_nvrtc.cpp)
  target_link_libraries(curand-under-nvrtc PRIVATE CUDA::nvrtc)
else()
  add_test(NAME kernels_and_curand_need_nvcc COMMAND ${CMAKE_COMMAND} -E echo "no nvcc")
  set_tests_properties(kernels_and_curand_need_nvcc PROPERTIES SKIP_REGULAR_EXPRESSION "no nvcc"
                                                               LABELS quick)
endif()
