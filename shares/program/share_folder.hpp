// A folder whose share-N.png and share-N.pdf are one whole set at every instant.
#pragma once

#include <dirent.h>

#include <deque>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "private_file.hpp"

namespace gridrand::cli {

class share_folder {
 public:
  /// Locks the folder, and tidies up after a split that was killed there. Throws if it then holds a
  /// share and `force` is not set.
  share_folder(std::filesystem::path folder, bool force);

  /// The files that commit() replaces or removes.
  [[nodiscard]] std::vector<std::filesystem::path> old_set() const;

  const private_file& add(int number, const char* extension);

  /// Puts the added files in the place of the old set.
  void commit();

 private:
  void switch_sets() const;
  void settle_names() const;

  std::filesystem::path folder_;
  std::filesystem::path stage_;
  std::unique_ptr<DIR, int (*)(DIR*)> lock_;
  bool force_;
  std::deque<private_file> files_;
};

}  // namespace gridrand::cli
