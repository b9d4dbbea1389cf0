// A fresh name in a folder. Whatever bears it is removed when this object ends, or when a signal
// ends the process.
#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <string_view>

namespace gridrand::cli {

class temporary_name {
 public:
  static constexpr std::string_view usual_prefix = ".gridrand-";

  explicit temporary_name(const std::filesystem::path& folder,
                          std::string_view prefix = usual_prefix);
  ~temporary_name();
  temporary_name(const temporary_name&) = delete;
  temporary_name& operator=(const temporary_name&) = delete;

  [[nodiscard]] const char* c_str() const { return path_.c_str(); }

 private:
  std::string path_;
  std::atomic<const char*>* slot_;
};

}  // namespace gridrand::cli
