#include "launch.hpp"

#include <cstdlib>

#include <gridrand/fill/cuda_source.hpp>

#include "../../src/system/program.hpp"

#if defined(HAVE_CUDA)
#include <cuda_runtime_api.h>
#endif
#if defined(HAVE_MPI)
#include <gridrand/monte_carlo/mpi.hpp>
#endif

namespace example {

launch::launch() {
  // Started any other way, MPI would take most of a second to find that it is alone.
  if (std::getenv("PMIX_RANK") == nullptr && std::getenv("PMI_RANK") == nullptr) return;
#if defined(HAVE_MPI)
  int provided = 0;
  MPI_Init_thread(nullptr, nullptr, MPI_THREAD_FUNNELED, &provided);
  team_ = std::make_unique<gridrand::monte_carlo::mpi_team>(MPI_COMM_WORLD);
  MPI_Comm machine = MPI_COMM_NULL;
  MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
  MPI_Comm_rank(machine, &rank_on_machine_);
  MPI_Comm_free(&machine);
#else
  throw std::runtime_error{"this build has no MPI, so each rank would do the whole run"};
#endif
}

bool launch::take_gpu(bool insists) const {
  const gridrand::cuda_status cuda = gridrand::query_cuda();
  const auto gpus = static_cast<int>(cuda.devices.size());
  if (!insists && rank_on_machine_ >= gpus) return false;
  if (gpus == 0) throw gridrand::cuda_error{"CUDA is not available: " + cuda.problem};
#if defined(HAVE_CUDA)
  gridrand::detail::check_cuda(cudaSetDevice(rank_on_machine_ % gpus), "choosing a device");
#endif
  return true;
}

bool launch::has_terminal() const {
  return team_ ? gridrand::os::parents_errors_go_to_terminal()
               : gridrand::os::errors_go_to_terminal();
}

void launch::finish() {
  if (!team_) return;
  team_.reset();
#if defined(HAVE_MPI)
  MPI_Finalize();
#endif
}

}  // namespace example
