// Runs over several processes or machines. It needs MPI: link gridrand::mpi.
//
//   mc::mpi_team team{MPI_COMM_WORLD};  // after MPI_Init_thread with MPI_THREAD_FUNNELED
//   settings.team = &team;
#pragma once

#include <mpi.h>

#include <stdexcept>

#include <gridrand/monte_carlo/team.hpp>

namespace gridrand::monte_carlo {

class mpi_team : public team {
 public:
  /// Collective. It talks on a copy of `ranks`, so the program's own messages cannot meet it.
  explicit mpi_team(MPI_Comm ranks) {
    check(MPI_Comm_dup(ranks, &ranks_));
    check(MPI_Comm_rank(ranks_, &rank_));
    check(MPI_Comm_size(ranks_, &size_));
  }

  ~mpi_team() override {
    int finalized = 0;
    MPI_Finalized(&finalized);
    if (finalized == 0) MPI_Comm_free(&ranks_);
  }

  mpi_team(const mpi_team&) = delete;
  mpi_team& operator=(const mpi_team&) = delete;

  [[nodiscard]] int rank() const override { return rank_; }
  [[nodiscard]] int size() const override { return size_; }

  void send(int to, const std::string& bytes) override {
    check(MPI_Send(bytes.data(), static_cast<int>(bytes.size()), MPI_BYTE, to, 0, ranks_));
  }

  std::optional<message> poll() override {
    int arrived = 0;
    MPI_Status status;
    check(MPI_Iprobe(MPI_ANY_SOURCE, 0, ranks_, &arrived, &status));
    if (arrived == 0) return std::nullopt;
    int length = 0;
    check(MPI_Get_count(&status, MPI_BYTE, &length));
    message got{status.MPI_SOURCE, std::string(length, '\0')};
    check(MPI_Recv(got.bytes.data(), length, MPI_BYTE, got.from, 0, ranks_, MPI_STATUS_IGNORE));
    return got;
  }

 private:
  static void check(int status) {
    if (status == MPI_SUCCESS) return;
    char text[MPI_MAX_ERROR_STRING] = {};
    int length = 0;
    MPI_Error_string(status, text, &length);
    throw std::runtime_error{std::string{"MPI failed: "} + text};
  }

  MPI_Comm ranks_ = MPI_COMM_NULL;
  int rank_ = 0;
  int size_ = 0;
};

}  // namespace gridrand::monte_carlo
