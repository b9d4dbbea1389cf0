// Where the bytes go. A file appears whole or not at all: it is written under a temporary name
// beside its own, which an error or a signal removes. Pipes and devices are written directly.
#pragma once

#include <filesystem>
#include <gridrand/core/types.hpp>
#include <memory>
#include <string>
#include <string_view>

#include "../src/system/file.hpp"
#include "temporary_name.hpp"

namespace gridrand::cli {

class output {
 public:
  /// An empty path means standard output. A disk with less room than `least_bytes` is refused. Only
  /// its owner may read a secret file.
  explicit output(const std::string& path = {}, double least_bytes = 0, bool is_secret = false);

  [[nodiscard]] bool is_terminal() const;

  /// Throws reader_left if the other end of a pipe has closed.
  void write(std::string_view bytes) const;

  /// Gives the file its name.
  void finish();

 private:
  void open_temporary(const std::filesystem::path& path, double least_bytes, bool is_secret);

  /// Puts the output's name in the step's error.
  template <class Step>
  void attempt(const Step& step) const;

  std::string description_;
  std::filesystem::path target_;  // empty unless there is a temporary file
  std::unique_ptr<temporary_name> temporary_;
  os::file file_;
};

}  // namespace gridrand::cli
