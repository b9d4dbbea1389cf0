#include "key_file.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <filesystem>
#include <fstream>
#include <system_error>

#include "errors.hpp"
#include "in_quotes.hpp"

namespace gridrand::cli {

secret_key read_key_file(const std::string& path) {
  std::ifstream file{std::filesystem::u8path(path), std::ios::binary};
  std::array<char, secret_key::size + 1> bytes{};
  file.read(bytes.data(), bytes.size());
  const int cause = errno;
  if (!file.is_open() || file.bad()) {
    throw std::system_error{cause, std::generic_category(),
                            fmt::format("cannot read the key file {}", in_quotes(path))};
  }
  if (file.gcount() != secret_key::size) {
    throw usage_error{fmt::format(
        "the key file {} has {} bytes, but a key is exactly 32 raw bytes, with no newline and "
        "not in hexadecimal (make one with: head -c 32 /dev/urandom)",
        in_quotes(path), file.eof() ? fmt::to_string(file.gcount()) : "more than 32")};
  }
  return secret_key::from_bytes(reinterpret_cast<const unsigned char*>(bytes.data()));
}

}  // namespace gridrand::cli
