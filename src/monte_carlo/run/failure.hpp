// An exception on its way to the other ranks.
#pragma once

#include <exception>
#include <string>

#include <gridrand/monte_carlo/errors.hpp>

#include "../storage/wire.hpp"

namespace gridrand::monte_carlo::detail {

class failure {
 public:
  /// Of the exception that is being handled, which came from work that began at `batch`.
  failure(int rank, u64 batch);

  explicit failure(reader& in);
  void write(writer& out) const;

  /// Of two failures the earlier in the run is told, as it would be with one rank.
  [[nodiscard]] bool precedes(const failure& other) const { return batch_ < other.batch_; }
  [[nodiscard]] bool came_from(int rank) const { return rank_ == static_cast<u64>(rank); }

  /// Throws the exception itself if this process has it, and else the nearest thing.
  [[noreturn]] void raise() const;

 private:
  enum class kind : u64 { other, non_finite, checkpoint, tally, parameter };

  std::exception_ptr original_;
  u64 rank_;
  u64 batch_;
  kind kind_ = kind::other;
  std::string message_;
  sample_address where_{};
  u64 index_ = 0;  // of the output or the bin
  u64 value_bits_ = 0;
};

}  // namespace gridrand::monte_carlo::detail
