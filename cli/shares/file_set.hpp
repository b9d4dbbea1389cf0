// Files that only their owner may read, and that appear together or not at all.
#pragma once

#include <cstdio>
#include <deque>
#include <filesystem>
#include <memory>

#include "../temporary_name.hpp"

namespace gridrand::cli {

/// Throws unless the name is free, or `force` is set and a plain file has it.
void require_writable(const std::filesystem::path& target, bool force);

class file_set {
 public:
  explicit file_set(bool force) : force_{force} {}

  class file {
   public:
    explicit file(std::filesystem::path target);

    /// Throws std::system_error, naming the file.
    void write(const void* bytes, std::size_t count) const;

   private:
    friend class file_set;

    void check(bool succeeded) const;

    std::filesystem::path target_;
    temporary_name temporary_;
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> stream_;
  };

  const file& add(const std::filesystem::path& target);

  /// Gives the files their names. If that fails part way, the old files come back.
  void commit();

 private:
  bool force_;
  std::deque<file> files_;
};

}  // namespace gridrand::cli
