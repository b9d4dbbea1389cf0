#pragma once

#include <optional>
#include <string>

namespace gridrand::monte_carlo {

/// Ranks that can pass messages; mpi.hpp has the usual kind. Only the thread that called
/// estimate() uses it.
class team {
 public:
  struct message {
    int from;
    std::string bytes;
  };

  virtual ~team() = default;

  [[nodiscard]] virtual int rank() const = 0;
  [[nodiscard]] virtual int size() const = 0;

  /// It may wait until the other rank polls.
  virtual void send(int to, const std::string& bytes) = 0;

  /// A message for this rank, if one has come.
  virtual std::optional<message> poll() = 0;
};

}  // namespace gridrand::monte_carlo
