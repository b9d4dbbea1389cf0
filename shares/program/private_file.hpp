// A file that only its owner may read, and that has a temporary name until it is whole.
#pragma once

#include <filesystem>
#include <string_view>

#include "../../cli/temporary_name.hpp"
#include "../../src/system/file.hpp"

namespace gridrand::cli {

/// Throws unless the name is free, or `force` is set and a plain file has it.
void require_writable(const std::filesystem::path& target, bool force);

/// Failures throw std::system_error, naming the target.
class private_file {
 public:
  explicit private_file(std::filesystem::path target,
                        std::string_view prefix = temporary_name::usual_prefix);

  [[nodiscard]] const std::filesystem::path& target() const { return target_; }

  void write(const void* bytes, std::size_t count) const;

  /// Ends the writing, and waits until the disk has it.
  void close();

  /// In one step, which replaces whatever has that name.
  void move_to(const std::filesystem::path& name) const;

 private:
  template <class Step>
  void attempt(const Step& step) const;

  std::filesystem::path target_;
  temporary_name temporary_;
  os::file file_;
};

}  // namespace gridrand::cli
