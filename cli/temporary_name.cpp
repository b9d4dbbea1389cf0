#include "temporary_name.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <gridrand/entropy.hpp>
#include <stdexcept>

#include "../src/system/file.hpp"
#include "../src/system/program.hpp"

namespace gridrand::cli {
namespace {

// Enough for eight shares in two formats.
std::atomic<temporary_name::text> to_remove[16]{};

void remove_each() {
  for (const auto& slot : to_remove) {
    if (const temporary_name::text path = slot) os::remove_file(path);
  }
}

}  // namespace

temporary_name::temporary_name(const std::filesystem::path& folder, std::string_view prefix)
    : path_{folder / fmt::format("{}{:016x}", prefix, seed_from_os().value)},
      slot_{std::find(std::begin(to_remove), std::end(to_remove), nullptr)} {
  if (slot_ == std::end(to_remove)) throw std::logic_error{"too many temporary files"};
  *slot_ = c_str();
  os::before_interruption(remove_each);
}

temporary_name::~temporary_name() {
  os::remove_file(c_str());
  *slot_ = nullptr;
}

}  // namespace gridrand::cli
