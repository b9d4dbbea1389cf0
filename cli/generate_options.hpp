// The flags of `generate`, their help, and the checks that turn them into a request.
#pragma once

#include <CLI/CLI.hpp>
#include <optional>
#include <set>
#include <string>

#include "request.hpp"

namespace gridrand::cli {

class generate_options {
 public:
  /// Declares the flags.
  explicit generate_options(CLI::App& command);

  /// Call after parsing. Throws usage_error if the flags make no sense together.
  [[nodiscard]] request read() const;

 private:
  [[nodiscard]] std::optional<std::string> text(const std::string& flag) const;
  [[nodiscard]] std::optional<u64> whole(const std::string& flag) const;

  void read_law(request& job) const;
  void read_engine(request& job) const;
  void read_shape(request& job) const;
  void read_rows(request& job) const;
  void read_device(request& job) const;
  void read_output(request& job) const;

  const CLI::App& command_;
  std::set<std::string> parameter_flags_;
};

}  // namespace gridrand::cli
