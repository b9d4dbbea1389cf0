#include "../program.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace gridrand::os {
namespace {

std::atomic<void (*)()> last_action{nullptr};

BOOL WINAPI act_and_pass_on(DWORD /*event*/) {
  last_action.load()();
  return FALSE;
}

}  // namespace

void start_program(int& argc, char**& argv) {
  _setmode(_fileno(stdout), _O_BINARY);
  _setmode(_fileno(stderr), _O_BINARY);
  static const UINT consoles_own = GetConsoleOutputCP();
  SetConsoleOutputCP(CP_UTF8);
  std::atexit([] { SetConsoleOutputCP(consoles_own); });

  // Those of main are in the system's code page, which lacks most letters.
  static std::vector<std::string> texts;
  static std::vector<char*> pointers;
  wchar_t** const wide = CommandLineToArgvW(GetCommandLineW(), &argc);
  if (wide == nullptr) throw std::bad_alloc{};
  texts.resize(argc);
  pointers.resize(argc + 1);
  for (int i = 0; i < argc; ++i) {
    texts[i] = std::filesystem::path{wide[i]}.u8string();
    pointers[i] = texts[i].data();
  }
  LocalFree(wide);
  argv = pointers.data();
}

bool errors_go_to_terminal() {
  HANDLE stream = GetStdHandle(STD_ERROR_HANDLE);
  DWORD mode = 0;
  return GetConsoleMode(stream, &mode) != 0 &&
         SetConsoleMode(stream, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

bool parents_errors_go_to_terminal() {
  return false;
}

void before_interruption(void (*action)()) {
  if (last_action.exchange(action) == nullptr) SetConsoleCtrlHandler(act_and_pass_on, TRUE);
}

void become_sibling(const char* name, char** /*arguments*/) {
  throw std::system_error{make_error_code(std::errc::function_not_supported), name};
}

}  // namespace gridrand::os
