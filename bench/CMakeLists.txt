find_package(benchmark REQUIRED)
find_package(OpenSSL REQUIRED)

add_executable(bench-cpu native/cpu_main.cpp native/cpu_monte_carlo.cpp)
target_link_libraries(bench-cpu PRIVATE gridrand::gridrand benchmark::benchmark OpenSSL::Crypto)

add_executable(bench-convergence native/convergence.cpp)
target_link_libraries(bench-convergence PRIVATE gridrand::gridrand)

add_executable(bench-adaptive native/adaptive.cpp)
target_link_libraries(bench-adaptive PRIVATE gridrand::gridrand)

add_executable(bench-python-peer native/python_peer.cpp)
target_link_libraries(bench-python-peer PRIVATE gridrand::gridrand)

find_path(BOOST_RANDOM_INCLUDE_DIR boost/random.hpp)
if(BOOST_RANDOM_INCLUDE_DIR)
  add_executable(bench-draws native/single_draws.cpp)
  target_link_libraries(bench-draws PRIVATE gridrand::gridrand)
  target_compile_options(bench-draws PRIVATE -idirafter${BOOST_RANDOM_INCLUDE_DIR})
endif()

include(CheckLanguage)
check_language(Fortran)
if(GRIDRAND_C AND CMAKE_Fortran_COMPILER)
  enable_language(C Fortran)
  gridrand_add_fortran(${PROJECT_BINARY_DIR}/c/include/gridrand.f90)
  add_executable(bench-c native/languages.cpp native/languages.c native/languages.f90)
  target_link_libraries(bench-c PRIVATE gridrand::gridrand gridrand::fortran)
  target_include_directories(bench-c PRIVATE ${PROJECT_SOURCE_DIR}/src)
endif()

find_path(RANDOM123_INCLUDE_DIR Random123/philox.h)
if(RANDOM123_INCLUDE_DIR)
  target_compile_definitions(bench-cpu PRIVATE HAVE_RANDOM123)
  target_include_directories(bench-cpu SYSTEM PRIVATE ${RANDOM123_INCLUDE_DIR})
endif()

# oneMKL's static libraries, as PyPI's mkl-static and mkl-include have them.
add_library(mkl_if_found INTERFACE)
find_path(MKL_INCLUDE_DIR mkl_vsl.h HINTS ENV MKLROOT PATH_SUFFIXES include mkl)
find_library(MKL_CORE libmkl_core.a HINTS ENV MKLROOT PATH_SUFFIXES lib)
if(MKL_INCLUDE_DIR AND MKL_CORE)
  cmake_path(GET MKL_CORE PARENT_PATH folder)
  target_compile_definitions(mkl_if_found INTERFACE HAVE_MKL)
  target_include_directories(mkl_if_found SYSTEM INTERFACE ${MKL_INCLUDE_DIR})
  target_link_libraries(mkl_if_found INTERFACE -Wl,--start-group ${folder}/libmkl_intel_lp64.a
                        ${folder}/libmkl_sequential.a ${MKL_CORE} -Wl,--end-group ${CMAKE_DL_LIBS})
endif()
target_link_libraries(bench-cpu PRIVATE mkl_if_found)

add_custom_target(bench-lanes)
foreach(set IN LISTS gridrand_vector_sets)
  add_library(lane_bench_${set} OBJECT native/cpu_lanes.cpp)
  target_compile_options(lane_bench_${set} PRIVATE ${gridrand_${set}_flags})
  target_link_libraries(lane_bench_${set} PUBLIC gridrand::gridrand benchmark::benchmark mkl_if_found)
  add_executable(bench-lanes-${set} ../tests/support/needs_vectors.cpp)
  target_compile_definitions(bench-lanes-${set} PRIVATE VECTOR_SET="${set}")
  target_link_libraries(bench-lanes-${set} PRIVATE lane_bench_${set})
  target_link_options(bench-lanes-${set} PRIVATE LINKER:--wrap=mkl_serv_vml_cpu_detect)
  add_dependencies(bench-lanes bench-lanes-${set})
endforeach()

if(gridrand_has_cuda)
  set_source_files_properties(native/python_peer.cpp PROPERTIES LANGUAGE CUDA)
  add_executable(bench-gpu native/gpu_main.cu native/gpu_fills.cu native/gpu_curand_fills.cu
                           native/gpu_draws.cu native/gpu_laws.cu native/gpu_set_ups.cu
                           native/gpu_monte_carlo.cu native/gpu_shares.cu native/gpu_sharing.cu
                           native/gpu_sizes.cu native/gpu_sobol.cu native/gpu_loops.cu
                           native/gpu_other_loops.cu native/gpu_rows.cu native/gpu_tallies.cu)
  target_link_libraries(bench-gpu PRIVATE gridrand::gridrand benchmark::benchmark CUDA::curand)
  # PyPI has these peers' headers, as nvidia-mathdx and nvidia-cuda-cccl.
  set(GRIDRAND_PEER_PACKAGES "" CACHE PATH "A folder of Python packages, to search for peers")
  file(GLOB packages ${GRIDRAND_PEER_PACKAGES}/nvidia/*/include)
  find_path(CURANDDX_INCLUDE_DIR curanddx.hpp HINTS ${packages})
  find_path(CCCL_RANDOM_INCLUDE_DIR cuda/random HINTS ${packages} ${CUDAToolkit_INCLUDE_DIRS}
            PATH_SUFFIXES cccl)
  foreach(peer CURANDDX CCCL_RANDOM)
    if(${peer}_INCLUDE_DIR)
      set_property(SOURCE native/gpu_other_loops.cu APPEND PROPERTY COMPILE_DEFINITIONS HAVE_${peer})
      # Not as a system folder, which would come after the toolkit's own CCCL.
      set_property(SOURCE native/gpu_other_loops.cu APPEND PROPERTY COMPILE_OPTIONS
                   -I${${peer}_INCLUDE_DIR} -w)
    endif()
  endforeach()
  if(GRIDRAND_CURAND)
    add_executable(bench-curand native/drop_in.cu)
    add_executable(bench-curand-nvidia native/drop_in.cu)
    target_link_libraries(bench-curand PRIVATE gridrand::curand gridrand::gridrand benchmark::benchmark)
    target_link_libraries(bench-curand-nvidia PRIVATE CUDA::curand gridrand::gridrand benchmark::benchmark)
    add_dependencies(bench-curand bench-curand-nvidia)
  endif()
endif()
