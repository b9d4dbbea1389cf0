// What a command needs from the system, beyond its files.
#pragma once

namespace gridrand::os {

/// Call it first. Afterwards the arguments are UTF-8, the standard streams pass bytes unchanged,
/// and a write that fails gives an error, where it might have ended the process.
void start_program(int& argc, char**& argv);

/// Whether standard error is a terminal that takes ANSI's escapes.
bool errors_go_to_terminal();

/// The same for the process that started this one, or false if the system does not tell.
bool parents_errors_go_to_terminal();

/// Has `action` called before Ctrl-C or the like ends the process. It runs as a signal's handler.
void before_interruption(void (*action)());

/// Becomes the program of that name in this one's folder, or throws std::system_error. Only Linux
/// has any such program.
[[noreturn]] void become_sibling(const char* name, char** arguments);

}  // namespace gridrand::os
