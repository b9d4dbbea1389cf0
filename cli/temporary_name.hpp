// A fresh name in a folder. Whatever bears it is removed when this object ends, or when a signal
// ends the process.
#pragma once

#include <atomic>
#include <filesystem>
#include <string_view>

namespace gridrand::cli {

class temporary_name {
 public:
  using text = const std::filesystem::path::value_type*;

  static constexpr std::string_view usual_prefix = ".gridrand-";

  explicit temporary_name(const std::filesystem::path& folder,
                          std::string_view prefix = usual_prefix);
  ~temporary_name();
  temporary_name(const temporary_name&) = delete;
  temporary_name& operator=(const temporary_name&) = delete;

  [[nodiscard]] text c_str() const { return path_.c_str(); }

 private:
  std::filesystem::path path_;
  std::atomic<text>* slot_;
};

}  // namespace gridrand::cli
