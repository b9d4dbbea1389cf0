#pragma once

#include <memory>

#include <gridrand/monte_carlo/team.hpp>

namespace example {

/// How the program was started: alone, or as a rank of mpirun.
class launch {
 public:
  launch();

  /// Null when alone.
  [[nodiscard]] gridrand::monte_carlo::team* team() const { return team_.get(); }

  /// The ranks of a machine take its GPUs in order. One that is left over goes without, or shares
  /// one if it `insists`; that throws if there are none.
  [[nodiscard]] bool take_gpu(bool insists) const;

  /// Whether standard error ends at a terminal. That of a rank is a pipe to mpirun.
  [[nodiscard]] bool has_terminal() const;

  /// A rank that fails leaves without this, which makes mpirun end the others.
  void finish();

 private:
  std::unique_ptr<gridrand::monte_carlo::team> team_;
  int rank_on_machine_ = 0;
};

}  // namespace example
