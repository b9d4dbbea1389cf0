#include "whole_file.hpp"

#include <system_error>

#include "../../system/file.hpp"

namespace gridrand::monte_carlo::detail {
namespace {

constexpr std::uint64_t most_bytes = std::uint64_t{16} << 30;  // more than any run needs

/// Lengthens `bytes` to `size`, or to the end of the file.
void read_on(const os::file& file, std::size_t size, std::string& bytes) {
  std::size_t done = bytes.size();
  bytes.resize(size);
  while (done < bytes.size()) {
    const std::size_t got = file.read(&bytes[done], bytes.size() - done);
    if (got == 0) bytes.resize(done);
    done += got;
  }
}

}  // namespace

std::string read_file(const std::string& name, std::string_view start) {
  const os::file file = os::file::to_read(std::filesystem::u8path(name));
  const std::optional<std::uint64_t> size = file.size();
  if (!size || *size > most_bytes) return {};
  std::string bytes;
  read_on(file, start.size(), bytes);
  if (bytes != start) return {};
  read_on(file, *size, bytes);
  return bytes;
}

// The temporary name is fixed, so that killed runs leave one such file at most. The lock keeps a
// second run out of it.
void replace_file(const std::string& name, std::string_view bytes) {
  const os::path target = os::followed(std::filesystem::u8path(name));
  const os::path temporary = os::path{target} += ".partial";
  const os::file file = os::file::locked(temporary);
  try {
    file.write(bytes);
    file.flush();
    os::rename_over(temporary, target);
  } catch (const std::system_error&) {
    os::remove_file(temporary.c_str());
    throw;
  }
}

}  // namespace gridrand::monte_carlo::detail
