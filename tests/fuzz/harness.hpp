#pragma once

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <string_view>

#include <gridrand/entropy.hpp>

namespace fuzz {

/// Each program defines it. Any exception that leaves it is a failure.
void try_input(std::string_view bytes);

inline void require(bool holds) {
  if (!holds) std::abort();
}

/// The path of a file that holds `bytes` until the next call.
inline std::string file_of(std::string_view bytes) {
  static const struct scratch {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() /
        ("gridrand-" + std::to_string(gridrand::seed_from_os().value));
    ~scratch() { std::filesystem::remove(path); }
  } file;
  std::filesystem::remove(file.path);
  std::ofstream{file.path, std::ios::binary} << bytes;
  return file.path;
}

}  // namespace fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers, readability-identifier-naming): libFuzzer's entry
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::try_input({reinterpret_cast<const char*>(data), size});
  return 0;
}
