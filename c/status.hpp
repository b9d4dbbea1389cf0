// How a failure reaches C: a status, and a message that its thread can ask for.
#pragma once

#include <gridrand.h>

#include <stdexcept>

namespace gridrand::c {

class bad_generator : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Call it in a handler. It keeps the exception's message, after the function's name.
gridrand_status status_of_exception(const char* function) noexcept;

/// Prints the latest message, for a function that has no status to return.
[[noreturn]] void stop() noexcept;

template <class Work>
gridrand_status guarded(const char* function, const Work& work) noexcept {
  try {
    work();
    return GRIDRAND_OK;
  } catch (...) {
    return status_of_exception(function);
  }
}

[[noreturn]] void throw_null(const char* name);

template <class T>
T* not_null(T* pointer, const char* name) {
  if (pointer == nullptr) throw_null(name);
  return pointer;
}

}  // namespace gridrand::c
