# Offers gridrand::mpi if it is wanted and MPI is found. Sets gridrand_mpi_summary. The library
# itself never links MPI: monte_carlo/mpi.hpp is all that uses it.
set(gridrand_mpi_summary "OFF")
if(NOT GRIDRAND_MPI OR CMAKE_CROSSCOMPILING)
  return()
endif()

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI QUIET COMPONENTS CXX)
if(NOT MPI_CXX_FOUND)
  set(gridrand_mpi_summary "OFF (not found)")
  return()
endif()

add_library(gridrand_mpi INTERFACE)
add_library(gridrand::mpi ALIAS gridrand_mpi)
target_link_libraries(gridrand_mpi INTERFACE gridrand::gridrand MPI::MPI_CXX)
set(gridrand_mpi_summary "${MPI_CXX_VERSION}")
