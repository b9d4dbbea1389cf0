#include "../file.hpp"

#include <windows.h>

#include <algorithm>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

namespace gridrand::os {
namespace {

constexpr std::size_t most_in_one_call = 1 << 24;  // pipes and network drives refuse much more
constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
constexpr DWORD shared_but_not_for_writing = FILE_SHARE_READ | FILE_SHARE_DELETE;
constexpr DWORD pause_in_milliseconds = 5;

std::error_code last_error() {
  switch (const DWORD code = GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
      return make_error_code(std::errc::no_such_file_or_directory);
    case ERROR_ACCESS_DENIED:
      return make_error_code(std::errc::permission_denied);
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL:
      return make_error_code(std::errc::no_space_on_device);
    case ERROR_BROKEN_PIPE:
    case ERROR_NO_DATA:
    case ERROR_PIPE_NOT_CONNECTED:
      return make_error_code(std::errc::broken_pipe);
    default:
      return {static_cast<int>(code), std::system_category()};
  }
}

void check(bool succeeded) {
  if (!succeeded) throw std::system_error{last_error()};
}

/// Windows cannot replace a file that is open, nor open one that is being replaced. Another run,
/// or a virus scanner, soon lets go, so this tries for some seconds.
template <class Attempt>
bool patiently(const Attempt& attempt) {
  for (int tries = 1;; ++tries) {
    if (attempt()) return true;
    const DWORD code = GetLastError();
    if (tries == 1000 || (code != ERROR_ACCESS_DENIED && code != ERROR_SHARING_VIOLATION)) {
      return false;
    }
    Sleep(pause_in_milliseconds);
  }
}

HANDLE native(std::intptr_t handle) {
  return reinterpret_cast<HANDLE>(handle);  // NOLINT(performance-no-int-to-ptr)
}

std::intptr_t opened(const path& name, DWORD access, DWORD sharing, DWORD how, DWORD flags = 0,
                     SECURITY_ATTRIBUTES* security = nullptr) {
  return reinterpret_cast<std::intptr_t>(
      CreateFileW(name.c_str(), access, sharing, security, how, flags, nullptr));
}

std::intptr_t copy_of_stream(DWORD stream) {
  HANDLE copy = nullptr;
  HANDLE process = GetCurrentProcess();
  check(DuplicateHandle(process, GetStdHandle(stream), process, &copy, 0, FALSE,
                        DUPLICATE_SAME_ACCESS) != 0);
  return reinterpret_cast<std::intptr_t>(copy);
}

bool are_one_file(HANDLE first, HANDLE second) {
  BY_HANDLE_FILE_INFORMATION a{};
  BY_HANDLE_FILE_INFORMATION b{};
  return GetFileType(first) == FILE_TYPE_DISK && GetFileInformationByHandle(first, &a) != 0 &&
         GetFileInformationByHandle(second, &b) != 0 &&
         a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
         a.nFileIndexLow == b.nFileIndexLow;
}

/// A security descriptor, or nothing for the folder's usual one.
using permissions = std::vector<char>;

permissions permissions_of(const path& name) {
  DWORD size = 0;
  GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
  permissions found(size);
  // A file system without permissions refuses this, and the values matter more.
  const bool has_any =
      GetFileSecurityW(name.c_str(), DACL_SECURITY_INFORMATION, found.data(), size, &size) != 0;
  return has_any ? found : permissions{};
}

permissions for_this_user_alone() {
  HANDLE token = nullptr;
  check(OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) != 0);
  struct {
    TOKEN_USER user;
    char room[SECURITY_MAX_SID_SIZE];
  } asked{};
  DWORD size = 0;
  const bool is_known = GetTokenInformation(token, TokenUser, &asked, sizeof asked, &size) != 0;
  CloseHandle(token);
  check(is_known);

  struct alignas(DWORD) {
    ACL list;
    char room[sizeof(ACCESS_ALLOWED_ACE) + SECURITY_MAX_SID_SIZE];
  } allowed{};
  SECURITY_DESCRIPTOR parts{};
  size = sizeof parts + sizeof allowed;
  permissions joined(size);
  check(InitializeAcl(&allowed.list, sizeof allowed, ACL_REVISION) != 0 &&
        AddAccessAllowedAce(&allowed.list, ACL_REVISION, FILE_ALL_ACCESS, asked.user.User.Sid) !=
            0 &&
        InitializeSecurityDescriptor(&parts, SECURITY_DESCRIPTOR_REVISION) != 0 &&
        SetSecurityDescriptorDacl(&parts, TRUE, &allowed.list, FALSE) != 0 &&
        SetSecurityDescriptorControl(&parts, SE_DACL_PROTECTED, SE_DACL_PROTECTED) != 0 &&
        MakeSelfRelativeSD(&parts, joined.data(), &size) != 0);
  return joined;
}

}  // namespace

file::file(std::intptr_t handle) : handle_{handle} {
  check(handle != closed);
}

file::~file() {
  if (handle_ != closed) CloseHandle(native(handle_));
}

file file::to_read(const path& name) {
  std::intptr_t handle = closed;
  patiently([&] {
    // The flag lets a folder open too.
    handle = opened(name, GENERIC_READ, shared_with_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS);
    return handle != closed;
  });
  return file{handle};
}

// The lock is that no one else may open it for writing.
file file::locked(const path& name) {
  for (;; Sleep(pause_in_milliseconds)) {
    const std::intptr_t handle = opened(name, GENERIC_WRITE, shared_but_not_for_writing,
                                        OPEN_ALWAYS, FILE_FLAG_OPEN_REPARSE_POINT);
    if (handle == closed && GetLastError() == ERROR_SHARING_VIOLATION) continue;
    file held{handle};
    check(SetEndOfFile(native(handle)) != 0);
    return held;
  }
}

file file::fresh(const path& name, const path& replaced, bool is_secret) {
  permissions wanted = is_secret ? for_this_user_alone() : permissions_of(replaced);
  SECURITY_ATTRIBUTES security{sizeof security, wanted.empty() ? nullptr : wanted.data(), FALSE};
  return file{opened(name, GENERIC_WRITE, shared_but_not_for_writing, CREATE_NEW, 0, &security)};
}

file file::standard_output() {
  return file{copy_of_stream(STD_OUTPUT_HANDLE)};
}

std::optional<file> file::stream_at(const path& name) {
  // Windows would drop a last dot or space, and take nul.npy for the device.
  const std::wstring last = name.filename().native();
  const bool is_misread = (!last.empty() && (last.back() == L'.' || last.back() == L' ')) ||
                          (name.has_extension() && name.native().rfind(L"\\\\.\\", 0) != 0 &&
                           std::filesystem::absolute(name).native().rfind(L"\\\\.\\", 0) == 0);
  if (is_misread) throw std::system_error{make_error_code(std::errc::invalid_argument)};
  const std::intptr_t handle = opened(name, GENERIC_WRITE, shared_with_all, OPEN_EXISTING);
  if (handle == closed && last_error() == std::errc::no_such_file_or_directory) return std::nullopt;
  file named{handle};
  if (GetFileType(native(handle)) != FILE_TYPE_DISK) return named;
  for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
    if (are_one_file(GetStdHandle(stream), native(handle))) return file{copy_of_stream(stream)};
  }
  // Most readers keep a file from being replaced. Say so now, and not when the work is done.
  file{opened(name, DELETE, shared_with_all, OPEN_EXISTING)}.close();
  return std::nullopt;
}

std::optional<std::uint64_t> file::size() const {
  if (GetFileType(native(handle_)) != FILE_TYPE_DISK) return std::nullopt;
  BY_HANDLE_FILE_INFORMATION found{};
  check(GetFileInformationByHandle(native(handle_), &found) != 0);
  if ((found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0) return std::nullopt;
  return std::uint64_t{found.nFileSizeHigh} << 32 | found.nFileSizeLow;
}

bool file::is_terminal() const {
  DWORD mode = 0;
  return GetConsoleMode(native(handle_), &mode) != 0;
}

std::size_t file::read(char* out, std::size_t most) const {
  const auto wanted = static_cast<DWORD>(std::min<std::size_t>(most, most_in_one_call));
  DWORD got = 0;
  check(ReadFile(native(handle_), out, wanted, &got, nullptr) != 0);
  return got;
}

void file::write(std::string_view bytes) const {
  while (!bytes.empty()) {
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), most_in_one_call));
    DWORD written = 0;
    check(WriteFile(native(handle_), bytes.data(), wanted, &written, nullptr) != 0);
    if (written == 0) Sleep(pause_in_milliseconds);  // a full pipe that does not block
    bytes.remove_prefix(written);
  }
}

void file::flush() const {
  check(FlushFileBuffers(native(handle_)) != 0);
}

void file::close() {
  check(CloseHandle(native(std::exchange(handle_, closed))) != 0);
}

// MinGW's std::filesystem knows no links. One that leads nowhere is an error here.
path followed(path name) {
  const DWORD attributes = GetFileAttributesW(name.c_str());
  if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0) {
    return name;
  }
  std::wstring found(1 << 15, L'\0');  // the longest that a path can be
  HANDLE end = native(opened(name, 0, shared_with_all, OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS));
  check(end != INVALID_HANDLE_VALUE);
  found.resize(GetFinalPathNameByHandleW(end, found.data(), static_cast<DWORD>(found.size()), 0));
  CloseHandle(end);
  check(!found.empty());
  return found;
}

void rename_over(const path& from, const path& to) {
  constexpr DWORD how = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
  check(patiently([&] { return MoveFileExW(from.c_str(), to.c_str(), how) != 0; }));
}

void remove_file(const wchar_t* name) noexcept {
  DeleteFileW(name);
}

}  // namespace gridrand::os
