// Where the bytes go. A file appears whole or not at all: it is written under a temporary name
// beside its own, which an error or a signal removes. Pipes and devices are written directly.
#pragma once

#include <filesystem>
#include <gridrand/core/types.hpp>
#include <memory>
#include <string>
#include <string_view>

#include "temporary_name.hpp"

namespace gridrand::cli {

class output {
 public:
  /// An empty path means standard output. A disk with less room than `least_bytes` is refused. Only
  /// its owner may read a secret file.
  explicit output(const std::string& path = {}, double least_bytes = 0, bool is_secret = false);
  ~output();
  output(const output&) = delete;
  output& operator=(const output&) = delete;

  [[nodiscard]] bool is_terminal() const;

  /// Throws reader_left if the other end of a pipe has closed.
  void write(std::string_view bytes) const;

  /// Gives the file its name.
  void finish();

 private:
  void open_temporary(const std::string& path, double least_bytes, unsigned mode);
  void check(bool succeeded) const;

  std::string description_;
  int descriptor_ = -1;
  std::filesystem::path target_;  // empty unless there is a temporary file
  std::unique_ptr<temporary_name> temporary_;
  bool replaces_ = false;
};

}  // namespace gridrand::cli
